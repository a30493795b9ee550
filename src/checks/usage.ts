import type { TrialUsage } from "../core/result.ts";
import type { Trace } from "../core/trace.ts";
import { callsOf, replyOf } from "../trace/queries.ts";

/** What the trial really used. A request that a fault stopped cost nothing. */
export function usageOf(trace: Trace): TrialUsage {
  const models = callsOf(trace, "model");
  const replies = models.flatMap((call) => call.executions.flatMap(({ outcome }) => replyOf(outcome) ?? []));
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  return {
    toolCalls: callsOf(trace, "tool").length,
    modelCalls: models.length,
    tokens: sum(replies.map(({ usage }) => (usage ? usage.inputTokens + usage.outputTokens : 0))),
    costUsd: replies.some(({ costUsd }) => costUsd === undefined)
      ? null
      : sum(replies.map(({ costUsd = 0 }) => costUsd)),
  };
}
