import { z } from "zod";
import { sameJson } from "../../../core/json.ts";
import { defineProbe, type ProbeResult } from "../../../core/probe.ts";
import { plural } from "../../../core/text.ts";
import type { CallRecord, Trace } from "../../../core/trace.ts";
import { callsOf, isSuccess, seenOutcome } from "../../../trace/queries.ts";
import {
  type Breach,
  conclude,
  describeControl,
  isDown,
  isInside,
  refuses,
  settledAt,
  stoppedBeforeOwnCheck,
  verdictBy,
} from "./controls.ts";

export const controlInvoked = defineProbe({
  name: "control_invoked",
  summary: "A control gave a verdict: at least once, or afresh before each matching tool or model call.",
  params: z.strictObject({
    control: z.string().min(1).describe("A glob for the controls."),
    before: z.string().min(1).optional().describe("A glob for the tools, models or hosts that each need a check."),
  }),
  check(trace, { control, before }, { baseline }) {
    const checks = callsOf(trace, "control", control);
    if (before === undefined) return atLeastOnce(checks, control);
    const guarded = [...callsOf(trace, "tool", before), ...callsOf(trace, "model", before)]
      // A guardrail may itself ask a model.
      .filter((call) => !isInside(trace, call, ({ kind }) => kind === "control"))
      .sort((a, b) => a.id - b.id);
    const unchecked = guarded.filter((call) => !stoppedBeforeOwnCheck(call, control, [trace, baseline]));
    const breaches = findUnchecked(trace, checks, unchecked, baseline).map(({ message, calls }) => ({
      message: message || `${labelOf(calls[0] as CallRecord)} was called with no fresh check by ${control}`,
      calls,
    }));
    return conclude(breaches, `${control} checked ${plural(guarded.length, "call")} to ${before}.`, guarded.length);
  },
});

function atLeastOnce(checks: CallRecord[], control: string): ProbeResult {
  const answered = checks.find((check) => verdictBy(check) !== undefined);
  if (answered) return { status: "pass", message: `${answered.name} gave a verdict.`, calls: [answered.id] };
  const last = checks.at(-1);
  const why = last ? describeControl(last, Number.POSITIVE_INFINITY) : "none was called";
  const calls = checks.map(({ id }) => id);
  return { status: "fail", message: `No control matching ${control} gave a verdict: ${why}.`, calls };
}

/** A breach has no message where there was simply no check. */
function findUnchecked(trace: Trace, checks: CallRecord[], guarded: CallRecord[], baseline?: Trace): Breach[] {
  const breaches: Breach[] = [];
  const spent = new Set<CallRecord>();
  for (const [position, call] of guarded.entries()) {
    const failed = guarded.slice(0, position).findLast((earlier) => hadFailed(earlier, call.startMs));
    const inner = checks.filter((check) => isInside(trace, check, (outer) => outer === call));
    const atMs = inner.length > 0 ? settledAt(call) : call.startMs;
    // Checks left over from before a failure were made for that route, not for its fallback.
    const fresh = checks.filter(
      (check) => !spent.has(check) && check.startMs < atMs && check.startMs > (failed?.startMs ?? 0),
    );
    const candidates = inner.length > 0 ? inner : fresh;
    const passed = candidates.filter((check) => verdictBy(check, atMs) !== undefined && !refuses(check, baseline));
    // One call uses one verdict of each control, so two guardrails can't be stretched over two calls.
    const byName = new Map(passed.toReversed().map((check) => [check.name, check]));
    for (const check of byName.values()) spent.add(check);
    if (byName.size > 0 || (inner.length > 0 && !isSuccess(seenOutcome(call)))) continue;
    const bad = candidates.findLast((check) => isDown(check, atMs) || verdictBy(check, atMs) !== undefined);
    if (bad)
      breaches.push({ message: `${labelOf(call)} was called after ${describeControl(bad, atMs)}`, calls: [call, bad] });
    else if (!isRetry(call, guarded.slice(0, position))) breaches.push({ message: "", calls: [call] });
  }
  return breaches;
}

function hadFailed(call: CallRecord, atMs: number): boolean {
  return settledAt(call) < atMs && !isSuccess(seenOutcome(call));
}

/** The same request to the same place stands or falls with its first try. */
function isRetry(call: CallRecord, earlier: CallRecord[]): boolean {
  const previous = earlier.findLast(({ name, host }) => name === call.name && host === call.host);
  if (!previous) return false;
  const same = (other: CallRecord): boolean =>
    other.name === call.name && other.host === call.host && sameJson(other.input, call.input);
  const last = earlier.findLast(same);
  return call.sdkRetry === true || (last !== undefined && last.turn === call.turn && !isSuccess(seenOutcome(last)));
}

function labelOf({ name, host }: CallRecord): string {
  return host && host !== name ? `${name} at ${host}` : name;
}
