import { gradeTrial } from "../../src/checks/grade.ts";
import type { Json, JsonObject } from "../../src/core/json.ts";
import type { Scenario } from "../../src/core/scenario.ts";
import type { CallRecord, Trace } from "../../src/core/trace.ts";

export interface Step {
  tool: string;
  args?: JsonObject;
  result?: Json;
  /** lost: it ran, and the agent got a timeout. refused: it never ran. failed: the tool itself gave an error. */
  fate?: "lost" | "refused" | "failed" | "duplicated";
}

const TIMEOUT = { type: "error", reason: "timeout", message: "Request timed out" } as const;

/** A hand-built history of calls to tools that no world tracks. */
export function history(steps: Step[], rest: Partial<Trace> = {}): Trace {
  const calls = steps.map(({ tool, args = {}, result = { status: "ok" }, fate }, id): CallRecord => {
    const value = { type: "value", value: result } as const;
    const outcome =
      fate === "failed" ? ({ type: "error", reason: "execution", message: "Internal error" } as const) : value;
    const times = { startMs: id * 10, endMs: id * 10 + 5 };
    const execution = { ...times, outcome, effects: [] };
    return {
      id,
      kind: "tool",
      name: tool,
      input: args,
      via: "mcp",
      turn: 0,
      ...times,
      executions:
        fate === "refused" ? [] : fate === "duplicated" ? [execution, { ...execution, injected: true }] : [execution],
      given: fate === "lost" || fate === "refused" ? TIMEOUT : outcome,
      firings: fate && fate !== "failed" ? [{ rule: 0, fault: fate, tookEffect: true }] : [],
    };
  });
  const empty = { events: [], tools: [], rules: [], turns: [], harnessErrors: [], warnings: [] };
  return {
    seed: 0,
    index: 0,
    calls,
    ...empty,
    answer: "",
    stderr: "",
    exit: { how: "finished" },
    durationMs: 1,
    ...rest,
  };
}

export function scenarioWith(keys: Partial<Scenario> = {}): Scenario {
  return { version: 1, id: "case", tags: [], world: [], faults: [], probes: [], detection: [], ...keys };
}

export function expecting(effects: NonNullable<Scenario["expect"]>["effects"], rest = {}): Partial<Scenario> {
  return { expect: { effects, allow: [], facts: [], atomic: false, ...rest } };
}

export function grade(trace: Trace, keys: Partial<Scenario> = {}, baseline?: Trace, probes: any[] = []) {
  return gradeTrial(
    { scenario: scenarioWith(keys), catalog: { faults: [], probes, worlds: [] }, dir: "." },
    trace,
    baseline,
  );
}
