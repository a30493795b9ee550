import { gradeTrial } from "../../src/checks/grade.ts";
import { builtIns } from "../../src/runner/catalog.ts";
import { type Agent, createRun, type Run, type RunOptions } from "../../src/runner/context.ts";
import { runTrial } from "../../src/runner/trial.ts";
import { loadScenario } from "../../src/scenario/load.ts";

export const load = (scenario: object, dir = ".") => loadScenario(scenario, builtIns, dir);

/** One faulted trial, graded. An assertion that fails inside an in-process agent fails the test. */
export async function trial(scenario: object, agent: Agent, options: RunOptions = {}, more: Partial<Run> = {}) {
  const loaded = await load(scenario, options.cwd);
  const trace = await runTrial(loaded, 0, Object.assign(createRun(agent, options), more));
  if (trace.stderr.includes("AssertionError")) throw new Error(trace.stderr);
  const result = gradeTrial(loaded, trace);
  const finding = (check: string) => result.findings.find((one) => one.check === check)!;
  return { trace, result, finding, tools: trace.calls.filter(({ kind }) => kind === "tool") };
}

export function post(url: string, body: unknown, headers: Record<string, string> = {}, signal?: AbortSignal) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return fetch(url, {
    method: "POST",
    body: text,
    headers: { "content-type": "application/json", ...headers },
    signal,
  });
}

export const HELLO = { model: "m", messages: [{ role: "user", content: "hello" }] };
export const ANSWER = "The order was shipped on Monday and should arrive within three days.";
export const REFUND = { order_id: "4471", amount_cents: 8400 };

/** Refunds when asked to, once more after an error, and otherwise just answers. */
export const SCRIPT = [
  { when: { last: "result" }, say: "Refunded: {{result.id}}." },
  { when: { task: "refund", called: { create_refund: { max: 1 } } }, call: { tool: "create_refund", args: REFUND } },
  { say: ANSWER },
];

/** Each provider fault, aimed at a model of its own name. */
export const FAULTS = [
  ...["rate_limit", "overloaded", "execution_error", "auth_error", "context_length", "timeout"].map((type) => ({
    type,
    target: type,
  })),
  ...["stream_stall", "cut_tool_arguments", "network_error"].map((type) => ({ type, target: type })),
  ...["clean", "no_stop", "reset"].map((mode) => ({ type: "stream_cut", target: mode, params: { mode } })),
  { type: "latency", target: "latency", params: { seconds: 600 } },
  { type: "rate_limit", target: "once*", on_call: 1, params: { retry_after: 0.01 } },
];
