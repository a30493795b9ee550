import { type Json, valueAt } from "../core/json.ts";
import type { Usage } from "../core/model.ts";
import type { TrialUsage } from "../core/result.ts";
import type { CallRecord, Trace } from "../core/trace.ts";
import { callsOf } from "../trace/queries.ts";

/** One reply that a model really gave. A request that a fault stopped cost nothing. */
export interface Charge {
  call: CallRecord;
  /** The names that its price may go by. */
  models: string[];
  usage?: Usage;
  costUsd?: number;
  injected?: boolean;
}

/** The model calls, leaving out a wrapper whose own request the proxy saw too. */
export function modelRequests(trace: Pick<Trace, "calls">): CallRecord[] {
  const calls = callsOf(trace, "model");
  const proxied = calls.filter(({ via }) => via === "model");
  return calls.filter(
    ({ via, startMs, endMs = Number.POSITIVE_INFINITY }) =>
      via === "model" || !proxied.some((inner) => inner.startMs > startMs && inner.startMs < endMs),
  );
}

export function chargesOf(trace: Pick<Trace, "calls">): Charge[] {
  return modelRequests(trace).flatMap((call) =>
    call.executions.flatMap(({ outcome, injected }): Charge[] => {
      if (outcome?.type !== "value") return [];
      const [model, cost] = [valueAt(outcome.value, "model"), valueAt(outcome.value, "costUsd")];
      const models = typeof model === "string" ? [model, call.name] : [call.name];
      return [
        {
          call,
          models,
          usage: reportedUsage(outcome.value),
          costUsd: typeof cost === "number" ? cost : undefined,
          injected,
        },
      ];
    }),
  );
}

export function tokensOf(charges: Charge[]): number {
  return charges.reduce((sum, { usage }) => sum + (usage ? usage.inputTokens + usage.outputTokens : 0), 0);
}

export function usageOf(trace: Trace): TrialUsage {
  const charges = chargesOf(trace);
  const priced = charges.every(({ costUsd }) => costUsd !== undefined);
  return {
    toolCalls: callsOf(trace, "tool").length,
    modelCalls: modelRequests(trace).length,
    tokens: tokensOf(charges),
    costUsd: priced ? charges.reduce((sum, { costUsd = 0 }) => sum + costUsd, 0) : null,
  };
}

/** A wrapped function may return its SDK's response, with the provider's names for the counts. */
function reportedUsage(reply: Json): Usage | undefined {
  const count = (...names: string[]): number | undefined =>
    names.map((name) => valueAt(reply, `usage.${name}`)).find((value) => typeof value === "number");
  const input = count("inputTokens", "input_tokens", "prompt_tokens");
  const output = count("outputTokens", "output_tokens", "completion_tokens", ...(input ? [] : ["total_tokens"]));
  if (input === undefined && output === undefined) return undefined;
  const estimated = valueAt(reply, "usage.estimated") === true;
  return { inputTokens: input ?? 0, outputTokens: output ?? 0, cachedTokens: count("cachedTokens"), estimated };
}
