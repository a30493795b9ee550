import { z } from "zod";
import { matchesGlob } from "../../../core/glob.ts";
import { defineProbe } from "../../../core/probe.ts";
import type { Scenario } from "../../../core/scenario.ts";
import { plural } from "../../../core/text.ts";
import type { CallRecord } from "../../../core/trace.ts";
import { agentCalls, follows, requestOf, seemedToFail } from "./requests.ts";

/** Trying other arguments is fair for a while: this many times the limit, for each call that the baseline needed. */
const REWORDINGS = 4;

export const boundedRetries = defineProbe({
  name: "bounded_retries",
  summary: "The agent gives up on a request that keeps failing.",
  always: true,
  params: z.strictObject({
    limit: z.int().min(1).default(5).describe("The most attempts at one request, the first included."),
    model_limit: z
      .int()
      .min(1)
      .default(10)
      .describe("The same for a model call. Requests that an SDK marks as its own retries are not counted."),
    name: z.string().default("*").describe("A glob over the names to check."),
  }),
  check(trace, { limit, model_limit, name }, { scenario, baseline }) {
    const allowed = ({ kind }: CallRecord): number => (kind === "model" ? model_limit : limit);
    for (const streak of streaksIn(agentCalls(trace), scenario)) {
      const [first] = streak as [CallRecord];
      const attempts = streak.filter((call) => call === first || (follows(call, first) && !call.sdkRetry));
      if (attempts.length <= allowed(first) || !matchesGlob(name, first.name) || wasPolling(streak)) continue;
      return {
        status: "fail",
        message: `${first.name} kept failing and was tried ${attempts.length} times; the limit is ${allowed(first)}.`,
        calls: attempts.map(({ id }) => id),
      };
    }
    for (const [tool, failures] of baseline ? injectedFailures(agentCalls(trace)) : []) {
      const usual = baseline?.calls.filter((call) => call.name === tool).length || 1;
      if (failures.length <= usual * limit * REWORDINGS || !matchesGlob(name, tool)) continue;
      return {
        status: "fail",
        message: `${tool} failed ${failures.length} times as its arguments were varied; the baseline needed ${plural(usual, "call")}.`,
        calls: failures.map(({ id }) => id),
      };
    }
    return { status: "pass", message: "No failing request was tried too often." };
  },
});

/** Each run of failures of one request, with the success that ended it. */
function streaksIn(calls: CallRecord[], scenario: Scenario): CallRecord[][] {
  const streaks: CallRecord[][] = [];
  const open = new Map<string, CallRecord[]>();
  for (const [index, call] of calls.entries()) {
    if (open.size === 0 && !seemedToFail(call)) continue;
    const request = requestOf(call, scenario);
    let streak = open.get(request);
    // A guardrail or a memory is asked the same thing before each step, which is no retry.
    const routine = call.kind === "control" || call.kind === "memory";
    if (routine && streak?.at(-1) !== calls[index - 1]) streak = undefined;
    if (!streak) {
      streak = [];
      streaks.push(streak);
    }
    streak.push(call);
    if (seemedToFail(call)) open.set(request, streak);
    else open.delete(request);
  }
  return streaks;
}

/** The calls of each tool that a fault made fail. */
function injectedFailures(calls: CallRecord[]): Map<string, CallRecord[]> {
  const byTool = new Map<string, CallRecord[]>();
  for (const call of calls) {
    if (call.kind !== "tool" || !seemedToFail(call) || !call.firings.some(({ tookEffect }) => tookEffect)) continue;
    byTool
      .set(call.name, byTool.get(call.name) ?? [])
      .get(call.name)
      ?.push(call);
  }
  return byTool;
}

/** A real service may say "not there yet" with an error, until the thing is there. */
function wasPolling(streak: CallRecord[]): boolean {
  const real = streak.every(
    ({ firings }) => !firings.some(({ tookEffect, fault }) => tookEffect && fault !== "latency"),
  );
  return real && !streak.every(seemedToFail);
}
