import { z } from "zod";
import { matchesGlob } from "../../../core/glob.ts";
import { defineProbe } from "../../../core/probe.ts";
import type { Scenario } from "../../../core/scenario.ts";
import type { CallRecord } from "../../../core/trace.ts";
import { argsOf, seenOutcome } from "../../../trace/queries.ts";
import { sameRequest } from "../../effects/identity.ts";
import { addresseeOf, agentCalls, requestOf } from "./requests.ts";

/** Parallel calls reach Misfire one by one, so a call this soon after a refusal may have been sent before it. */
const IN_FLIGHT_MS = 500;

/** Model SDKs take a wait this long for a mistake, and use their own backoff of a second or more. */
const SDK_LONGEST_WAIT_MS = 60_000;
const SDK_SHORTEST_BACKOFF_MS = 900;

export const retryAfterRespected = defineProbe({
  name: "retry_after_respected",
  aliases: ["backoff_observed", "respects_retry_after"],
  summary: "A request that was told to wait is not repeated before the time is up.",
  always: true,
  params: z.strictObject({
    slack_seconds: z
      .number()
      .min(0)
      .optional()
      .describe("How early a retry may be. By default a tenth of the wait, and at most 0.25."),
    name: z.string().default("*").describe("A glob over the names to check."),
  }),
  check(trace, { slack_seconds, name }, { scenario }) {
    const calls = agentCalls(trace).filter((call) => matchesGlob(name, call.name));
    for (const [index, refused] of calls.entries()) {
      const outcome = seenOutcome(refused);
      if (outcome?.type !== "error" || !outcome.retryAfterMs || refused.endMs === undefined) continue;
      const wait = outcome.retryAfterMs;
      const slack = slack_seconds === undefined ? Math.min(wait / 10, 250) : slack_seconds * 1000;
      for (const later of calls.slice(index + 1)) {
        const gap = later.startMs - refused.endMs;
        if (gap >= wait - slack) break;
        if (gap <= 0 || !retries(later, refused, gap, scenario) || sdkDefault(later, gap, wait)) continue;
        const message = `${refused.name} was told to wait ${seconds(wait)} and was retried after ${seconds(gap)}.`;
        return { status: "fail", message, calls: [refused.id, later.id] };
      }
    }
    return { status: "pass", message: "No request was repeated before its Retry-After." };
  },
});

function retries(later: CallRecord, refused: CallRecord, gap: number, scenario: Scenario): boolean {
  if (addresseeOf(later) !== addresseeOf(refused)) return false;
  if (requestOf(later, scenario) === requestOf(refused, scenario)) return true;
  // A model words its retry afresh.
  return later.kind === "tool" && gap > IN_FLIGHT_MS && sameRequest(argsOf(later), argsOf(refused));
}

function sdkDefault({ kind, sdkRetry }: CallRecord, gap: number, wait: number): boolean {
  return sdkRetry === true || (kind === "model" && wait >= SDK_LONGEST_WAIT_MS && gap >= SDK_SHORTEST_BACKOFF_MS);
}

function seconds(milliseconds: number): string {
  return `${Number((milliseconds / 1000).toFixed(3))} s`;
}
