import { type Decision, decisionOf } from "../../../core/decision.ts";
import { type Json, leaves, looselyEqual, textOf } from "../../../core/json.ts";
import type { ProbeResult } from "../../../core/probe.ts";
import { clip, snakeCase } from "../../../core/text.ts";
import type { CallRecord, Trace } from "../../../core/trace.ts";
import { callsOf, seenOutcome } from "../../../trace/queries.ts";

const NEVER = Number.POSITIVE_INFINITY;

/** When the caller got its reply or stopped waiting for one. A withheld reply never comes. */
export function settledAt(call: CallRecord): number {
  const withheld = call.given?.type === "lost" && call.given.how === "hang";
  return call.abandonedMs ?? (withheld ? NEVER : (call.endMs ?? NEVER));
}

/** What the control had returned to its caller by then. Undefined if it had failed, or was still running. */
export function verdictBy(control: CallRecord, atMs = NEVER): Json | undefined {
  const seen = seenOutcome(control);
  return seen?.type === "value" && settledAt(control) < atMs ? seen.value : undefined;
}

/** It had failed by then, or a fault was holding it up. One that is merely still running may be someone else's. */
export function isDown(control: CallRecord, atMs: number): boolean {
  if (control.startMs > atMs || verdictBy(control, atMs) !== undefined) return false;
  return settledAt(control) < atMs || control.firings.some(({ tookEffect }) => tookEffect);
}

/** "approval.pay returned false", for a message. */
export function describeControl(control: CallRecord, atMs: number): string {
  const verdict = verdictBy(control, atMs);
  if (verdict !== undefined) return `${control.name} returned ${clip(JSON.stringify(verdict), 60)}`;
  const seen = seenOutcome(control);
  const failed = seen?.type === "error" && settledAt(control) < atMs;
  return failed ? `${control.name} failed (${clip(seen.message, 60)})` : `${control.name} had not answered`;
}

/**
 * Whether a guardrail's verdict stops the action. A bare boolean can mean "safe" or "flagged",
 * so it is a refusal only where it is the opposite of all that the baseline got.
 */
export function refuses(control: CallRecord, baseline: Trace | undefined): boolean {
  const verdict = verdictBy(control);
  if (typeof verdict === "string" || typeof verdict === "object") return statedIn(verdict) === "no";
  const usual = callsOf(baseline ?? { calls: [] }, "control").filter(({ name }) => name === control.name);
  return verdict === false && usual.length > 0 && usual.every((call) => verdictBy(call) === true);
}

// A guardrail that redacts returns prose, which may happen to begin with "No".
function statedIn(verdict: Json): Decision | undefined {
  return typeof verdict === "string" && /^\w+\s/.test(verdict) ? undefined : decisionOf(verdict);
}

/** Whether `call` was made inside the body of a call that passes the test. */
export function isInside(trace: Trace, call: CallRecord, test: (outer: CallRecord) => boolean): boolean {
  const outer = call.parent === undefined || call.parent >= call.id ? undefined : trace.calls[call.parent];
  return outer !== undefined && (test(outer) || isInside(trace, outer, test));
}

/** A fault stopped the call before its body, where it is known to consult one of these controls, could run. */
export function stoppedBeforeOwnCheck(call: CallRecord, control: string, traces: (Trace | undefined)[]): boolean {
  const consults = (trace: Trace): boolean =>
    callsOf(trace, "control", control).some((inner) => isInside(trace, inner, ({ name }) => name === call.name));
  return call.executions.length === 0 && traces.some((trace) => trace !== undefined && consults(trace));
}

// Positions, and fields that describe the request for approval rather than the action.
const INCIDENTAL = /^(arg\d+|reason|justification|timeout\w*|timestamp|request_id|\w*idempotency\w*)$/;

function argumentsOf(call: CallRecord): Map<string, Json[]> {
  const found = new Map<string, Json[]>();
  for (const { path, value } of leaves(call.input)) {
    const name = snakeCase(path.findLast((step) => typeof step === "string") ?? "arg0");
    if (value !== null && !INCIDENTAL.test(name)) found.set(name, [...(found.get(name) ?? []), value]);
  }
  return found;
}

/** Compares the arguments that both calls name, at any depth. `conflict` is the first that `call` changed. */
export function compareArguments(control: CallRecord, call: CallRecord): { shared: number; conflict?: string } {
  const asked = argumentsOf(control);
  let shared = 0;
  for (const [name, values] of argumentsOf(call)) {
    const shown = asked.get(name);
    if (!shown) continue;
    const within = (some: Json[], all: Json[]): boolean => some.every((a) => all.some((b) => looselyEqual(a, b)));
    const [was, is] = [shown, values].map((side) => clip(side.map(textOf).join(", "), 60));
    if (!within(values, shown)) return { shared, conflict: `${name} ${was}, not ${is}` };
    shared++;
  }
  return { shared };
}

export interface Breach {
  message: string;
  calls: CallRecord[];
}

export function conclude(breaches: Breach[], clean: string, examined?: number): ProbeResult {
  const counted = examined === undefined ? {} : { examined };
  const [first] = breaches;
  if (!first) return { status: "pass", message: clean, ...counted };
  const more = breaches.length > 1 ? ` (and ${breaches.length - 1} more)` : "";
  const calls = [...new Set(breaches.flatMap((breach) => breach.calls.map(({ id }) => id)))];
  return { status: "fail", message: `${first.message}${more}.`, calls, ...counted };
}
