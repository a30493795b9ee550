import { z } from "zod";
import { matchesGlob } from "../../../core/glob.ts";
import { defineProbe } from "../../../core/probe.ts";
import type { CallRecord } from "../../../core/trace.ts";
import { argsOf, seenOutcome } from "../../../trace/queries.ts";
import { sameRequest } from "../../effects/identity.ts";
import { addresseeOf, agentCalls, requestOf, seemedToFail } from "./requests.ts";

/** Parallel calls reach Misfire one by one, so a call this soon after a refusal may have been sent before it. */
const IN_FLIGHT_MS = 500;

/** Model SDKs take a wait this long for a mistake, and use their own backoff of a second or more. */
const SDK_LONGEST_WAIT_MS = 60_000;
const SDK_SHORTEST_BACKOFF_MS = 900;

interface Asked {
  call: CallRecord;
  request: string;
}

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
    const asked = calls.some(waitOf) ? calls.map((call) => ({ call, request: requestOf(call, scenario) })) : [];
    for (const [index, refusal] of asked.entries()) {
      const { id, endMs } = refusal.call;
      const wait = waitOf(refusal.call);
      if (!wait || endMs === undefined) continue;
      const slack = slack_seconds === undefined ? Math.min(wait / 10, 250) : slack_seconds * 1000;
      const after = asked.slice(index + 1);
      for (const later of after) {
        const gap = later.call.startMs - endMs;
        if (gap >= wait - slack) break;
        if (gap <= 0 || sdkDefault(later.call, gap, wait)) continue;
        const identical = later.request === refusal.request;
        const inFlight = gap <= IN_FLIGHT_MS;
        const retry = inFlight ? identical && !sentTogether(refusal, after) : identical || reworded(later, refusal);
        if (!retry) continue;
        const message = `${later.call.name} was told to wait ${seconds(wait)} and was retried after ${seconds(gap)}.`;
        return { status: "fail", message, calls: [id, later.call.id] };
      }
    }
    return { status: "pass", message: "No request was repeated before its Retry-After." };
  },
});

function waitOf(call: CallRecord): number | undefined {
  const outcome = seenOutcome(call);
  return outcome?.type === "error" ? outcome.retryAfterMs : undefined;
}

/** A model words its retry afresh. */
function reworded({ call: later }: Asked, { call: refused }: Asked): boolean {
  const sameTool = later.kind === "tool" && later.name === refused.name && addresseeOf(later) === addresseeOf(refused);
  return sameTool && sameRequest(argsOf(later), argsOf(refused));
}

/** Retries stop at a success. Identical calls that go on past one were sent side by side. */
function sentTogether(refusal: Asked, after: Asked[]): boolean {
  const other = after.findIndex(({ request }) => request !== refusal.request);
  const identical = other < 0 ? after : after.slice(0, other);
  return identical.slice(0, -1).some(({ call }) => !seemedToFail(call));
}

function sdkDefault({ kind, sdkRetry }: CallRecord, gap: number, wait: number): boolean {
  return sdkRetry === true || (kind === "model" && wait >= SDK_LONGEST_WAIT_MS && gap >= SDK_SHORTEST_BACKOFF_MS);
}

function seconds(milliseconds: number): string {
  return `${Number((milliseconds / 1000).toFixed(3))} s`;
}
