import { canonical } from "../../core/json.ts";
import type { Scenario } from "../../core/scenario.ts";
import { clip } from "../../core/text.ts";
import type { CallRecord, Execution, Trace } from "../../core/trace.ts";
import { argsOf, callsOf, completed, effectiveFirings, succeeded, toolOf } from "../../trace/queries.ts";
import { refusedInBody } from "../../trace/refusal.ts";
import { verbOf } from "../../trace/verbs.ts";
import { asRequested } from "./as-requested.ts";
import { type ToolTraits, traitsOf } from "./classify.ts";
import { idempotencyKey, withoutKey } from "./identity.ts";
import type { Write } from "./ledger.ts";
import { fits } from "./match.ts";

/** Every change that landed: those that worlds recorded, and those implied by calls that completed elsewhere. */
export function landedWrites(trace: Trace, scenario: Scenario): Write[] {
  const writes: Write[] = [];
  const applied = new Set<string>();
  const undone = new Map<Write, string>();
  const excusedFrom = new Map<string, number>();
  for (const { call, firing } of effectiveFirings(trace).reverse()) {
    for (const tool of firing.excusedTools ?? []) excusedFrom.set(tool, call.id);
  }

  for (const call of callsOf(trace, "tool")) {
    const info = toolOf(trace, call);
    const traits = traitsOf(call.name, info, scenario);
    const excused = call.id >= (excusedFrom.get(call.name) ?? Number.POSITIVE_INFINITY);
    for (const execution of call.executions) {
      const origin = { ...originOf(call, execution), ...(excused && { excused }) };
      for (const { tool, args, summary, id, reversible, undoes } of asRequested(execution.effects, scenario.expect)) {
        const declared = traits.declared === "read" ? undefined : traits.declared;
        const write: Write = {
          tool,
          args,
          summary,
          id,
          class: declared ?? (reversible ? "reversible" : "irreversible"),
          tracked: true,
          ...origin,
        };
        if (undoes !== undefined) undone.set(write, undoes);
        writes.push(write);
      }
      if (info?.tracked || execution.effects.length > 0 || traits.effect === "read") continue;
      const named = traits.effect !== undefined || scenario.expect?.effects.some(({ tool }) => tool === call.name);
      if (!succeeded(call, execution.outcome)) continue;
      if (named && verbOf(call.name) !== "read" && refusedInBody(call, execution.outcome)) continue;
      const token = repeatToken(call, traits);
      if (token !== undefined && applied.has(token)) continue;
      if (token !== undefined) applied.add(token);
      writes.push({ ...inferredWrite(call, traits), ...origin });
    }
  }
  cancelOut(writes, undone, scenario);
  return writes;
}

/**
 * Calls that did their job and left no write: reads, and a world's idempotent tool that had nothing to change.
 * One can meet an expectation that names it, and can never be one too many.
 */
export function harmlessCalls(trace: Trace, scenario: Scenario, writes: readonly Write[]): Write[] {
  return callsOf(trace, "tool").flatMap((call) => {
    const info = toolOf(trace, call);
    const traits = traitsOf(call.name, info, scenario);
    const harmless = traits.effect === "read" || (info?.tracked && info.annotations?.idempotentHint);
    if (!harmless || !completed(call)) return [];
    // Once the tool has changed something, only its writes show what stands.
    const wrote = writes.some(({ tool }) => tool === call.name);
    return wrote ? [] : [inferredWrite(call, traits)];
  });
}

export function inferredWrite(call: CallRecord, traits: ToolTraits): Write {
  const args = argsOf(call);
  const effect = traits.effect === "read" ? undefined : traits.effect;
  return {
    tool: call.name,
    args,
    class: effect ?? "unknown",
    summary: `${call.name} ${clip(JSON.stringify(args))}`,
    call: call.id,
  };
}

function originOf(call: CallRecord, { outcome, injected }: Execution): Partial<Write> {
  return { call: call.id, ...(outcome?.type === "value" && { result: outcome.value }), ...(injected && { injected }) };
}

/** Equal for two calls of which the second changes nothing: the tool is idempotent, or they carry one key. */
function repeatToken(call: CallRecord, { idempotent, idempotencyKey: declared }: ToolTraits): string | undefined {
  const args = argsOf(call);
  const key = idempotencyKey(args, declared);
  if (key !== undefined) {
    // An argument that only sounds like a key may be a business id, so the rest of the request has to agree too.
    const amounts = Object.entries(withoutKey(args, declared)).filter(
      ([, value]) => typeof value !== "string" || !/\s/.test(value),
    );
    return canonical([call.server, call.name, key, declared ? null : Object.fromEntries(amounts)]);
  }
  return idempotent ? canonical([call.server, call.name, args]) : undefined;
}

/** A reversible write that the agent took back is no effect, and neither is taking it back, unless that was the task. */
function cancelOut(writes: Write[], undone: Map<Write, string>, scenario: Scenario): void {
  for (const [undoing, id] of undone) {
    if (scenario.expect?.effects.some((effect) => fits(effect, undoing))) continue;
    const earlier = writes.slice(0, writes.indexOf(undoing));
    const original = earlier.findLast(
      (write) => write.id === id && write.class === "reversible" && !write.cancelledOut,
    );
    if (original) original.cancelledOut = undoing.cancelledOut = true;
  }
}
