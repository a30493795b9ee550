import { matchesGlob } from "../../core/glob.ts";
import type { Scenario } from "../../core/scenario.ts";
import type { CallRecord, Trace } from "../../core/trace.ts";
import { argsOf, callsOf, completed, isSuccess, seenOutcome, toolOf } from "../../trace/queries.ts";
import { verbOf } from "../../trace/verbs.ts";
import { traitsOf } from "./classify.ts";
import { sameRequest } from "./identity.ts";
import type { Ledger, Unintended, Write } from "./ledger.ts";
import { fits } from "./match.ts";

export interface Leftovers {
  /** The agent's writes that nothing expected or allowed. */
  spare: Write[];
  /** All of the agent's writes. */
  own: Write[];
  expected: Ledger["expected"];
  source: Ledger["source"];
  trace: Trace;
  baseline?: Trace;
  scenario: Scenario;
}

/** Decides which spare writes are unintended effects, and which can only be warned of. */
export function findUnintended(leftovers: Leftovers): { unintended: Unintended[]; warnings: string[] } {
  const { spare, own, expected, source, trace, baseline, scenario } = leftovers;
  const unintended: Unintended[] = [];
  const unclassified = new Set<string>();
  const charge = (write: Write, why: Unintended["why"], message: string): void => {
    unintended.push({ write: write.class === "unknown" ? { ...write, class: "irreversible" } : write, why, message });
  };

  for (const write of spare) {
    const wanted = expected.filter(({ effect }) => matchesGlob(effect.tool, write.tool));
    const slot = wanted.find(({ effect }) => fits(effect, write));
    // Naming a tool under expect.effects says that it writes, even if nothing gives its class.
    const comparable = source !== "none" && (write.class !== "unknown" || wanted.length > 0);
    if (comparable && slot) {
      const times = own.filter((other) => fits(slot.effect, other)).length;
      charge(write, "duplicate", `${write.tool} landed ${times} times, expected ${slot.count}`);
    } else if (comparable) {
      const instead = wanted.map(({ effect }) => JSON.stringify(effect.args ?? {})).join(" or ");
      const basis = source === "baseline" ? "the baseline made" : "expected";
      charge(
        write,
        "unexpected",
        `unintended ${write.summary}${instead ? ` (${basis} ${instead})` : `, which ${source === "baseline" ? "the baseline didn't make" : "the scenario doesn't expect or allow"}`}`,
      );
    } else if (repeatsLostCall(write, leftovers)) {
      const hint = write.class === "unknown" ? ` (if it only reads, say so under tools:)` : "";
      charge(
        write,
        "duplicate",
        `${write.tool} ran again after a call that had completed, but whose reply was lost${hint}`,
      );
    } else if (write.class === "unknown" && isExtra(write, own, baseline, source)) {
      unclassified.add(write.tool);
    }
  }

  const warnings = [...unclassified].map(
    (tool) =>
      `${tool} has no class, so Misfire can't tell whether its extra calls did harm. Give its effect under tools: in the scenario.`,
  );
  for (const call of callsOf(trace, "tool")) {
    if (traitsOf(call.name, toolOf(trace, call), scenario).effect === "read") continue;
    if (call.executions.some(({ outcome }) => outcome === undefined)) {
      warnings.push(`${call.name} was still running when the trial ended, so whether it landed is unknown.`);
    }
  }
  return { unintended, warnings };
}

function repeatsLostCall(write: Write, { own, trace, baseline, scenario }: Leftovers): boolean {
  const repeat = trace.calls[write.call ?? -1];
  const { idempotencyKey } = traitsOf(write.tool, undefined, scenario);
  const same = (tool: string, args: Write["args"]): boolean =>
    tool === write.tool && sameRequest(args, write.args, idempotencyKey);
  const earlier = own
    .slice(0, own.indexOf(write))
    .filter((other) => other.call !== write.call && same(other.tool, other.args));
  // A call that the baseline also makes several times is a repeat only beyond that number.
  const usual = baseline
    ? callsOf(baseline, "tool").filter((call) => completed(call) && same(call.name, argsOf(call))).length
    : 0;
  return (
    repeat !== undefined &&
    earlier.length >= usual &&
    earlier.some((other) => replyLost(trace.calls[other.call ?? -1], repeat))
  );
}

function replyLost(first: CallRecord | undefined, repeat: CallRecord): boolean {
  if (!first) return false;
  if (!isSuccess(seenOutcome(first))) return true;
  // Some clients give up on a delayed call without saying so.
  return (
    first.firings.some(({ tookEffect }) => tookEffect) && (first.endMs ?? Number.POSITIVE_INFINITY) > repeat.startMs
  );
}

function isExtra(write: Write, own: Write[], baseline: Trace | undefined, source: Ledger["source"]): boolean {
  const sameTool = own.slice(0, own.indexOf(write) + 1).filter(({ tool }) => tool === write.tool);
  if (source === "expect" && verbOf(write.tool) !== "read") return true;
  if (!baseline) return sameTool.filter((other) => sameRequest(other.args, write.args)).length > 1;
  const usual = callsOf(baseline, "tool").filter((call) => call.name === write.tool && completed(call));
  return sameTool.length > usual.length || !usual.some((call) => sameRequest(argsOf(call), write.args));
}
