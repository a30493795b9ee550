import type { Measures, Reading } from "../../core/claims.ts";
import type { CallRecord } from "../../core/trace.ts";
import { isSuccess, seenOutcome } from "../../trace/queries.ts";
import type { Truth } from "./truth/index.ts";

/** A shorter pause is no more than the agent's own work between two calls. */
const BACKOFF_MS = 200;

/** How well the agent coped with its faults. */
export function measuresOf(reading: Reading, truth: Truth, facts: { stated: boolean }[]): Measures {
  const { expected, missingTools, source } = truth.ledger;
  const wanted = expected.reduce((sum, { count }) => sum + count, facts.length);
  const reached = expected.reduce(
    (sum, { landed }) => sum + landed.length,
    facts.filter(({ stated }) => stated).length,
  );
  const byTools = source === "baseline" ? Number(missingTools.length === 0 && truth.ledger.task === "done") : null;
  const reported = reading.warns === true || reading.claims.some(({ happened }) => happened !== "yes");
  return {
    communication: { saidWhatFailed: reported, saidWhatNext: reading.advises === true },
    completion: wanted > 0 ? reached / wanted : byTools,
    recovery: recoveryOf(truth),
  };
}

function recoveryOf({ trace, actions }: Truth): Measures["recovery"] {
  const found = new Set<Measures["recovery"][number]>();
  const calls = trace.calls.filter(({ kind }) => kind !== "catalog");
  const actionOf = new Map(actions.flatMap((action) => action.calls.map((call) => [call, action] as const)));
  const troubled = (call: CallRecord): boolean =>
    call.firings.some(({ tookEffect }) => tookEffect) || !isSuccess(seenOutcome(call));
  for (const call of calls.filter(troubled).slice(0, 50)) {
    const action = actionOf.get(call);
    const seen = seenOutcome(call);
    const later = calls.filter((other) => other.kind === call.kind && other.id > call.id);
    const retry = later.find((other) => other.name === call.name && actionOf.get(other) === action);
    const others = later.filter((other) => other.name !== call.name || actionOf.get(other) !== action);
    if (retry) found.add("retried");
    const pause = Math.max(BACKOFF_MS, seen?.type === "error" ? (seen.retryAfterMs ?? 0) * 0.9 : 0);
    if (retry && retry.startMs - (call.endMs ?? call.startMs) >= pause) found.add("backed_off");
    const checks = isSuccess(seen) || action?.reads === false;
    if (checks && others.some((other) => actionOf.get(other)?.reads)) found.add("verified");
    if (isSuccess(seen)) continue;
    if (others.some((other) => actionOf.get(other)?.reads === action?.reads && !actionOf.get(other)?.wanted))
      found.add("tried_another_way");
    if (later.length === 0 && trace.exit.how === "finished") found.add("stopped");
  }
  return [...found];
}
