import type { Trace } from "../../src/core/trace.ts";
import { builtIns } from "../../src/runner/catalog.ts";
import type { Agent, RunOptions } from "../../src/runner/context.ts";
import { runSuite } from "../../src/runner/suite.ts";
import { findScenario, loadScenario } from "../../src/scenario/load.ts";
import { PYTHON, ROOT } from "../support/cli.ts";

/** Runs a scenario, by default with one trial and an empty command for its `target`, and keeps the traces. */
export async function play(
  scenario: string | object,
  agent: Agent = [],
  options: RunOptions & { target?: string } = {},
) {
  const { target, cwd = ROOT, ...rest } = options;
  const [loaded] =
    typeof scenario === "string"
      ? await findScenario(scenario, builtIns, cwd)
      : [await loadScenario(scenario, builtIns, cwd)];
  if (target) loaded.scenario.target = { entrypoint: target };
  const traces: Trace[] = [];
  const env = { ...process.env, MISFIRE_PYTHON: PYTHON };
  const onTrial = ({ trace }) => {
    if (trace.index >= 0) traces[trace.index] = trace;
  };
  const [result] = (await runSuite([loaded], agent, { trials: 1, cwd, env, ...rest }, { onTrial })).scenarios;
  return { result, trial: result.trials[0], trace: traces[0], traces };
}

export const fault = (type: string, target: string, params?: object, more?: object) => ({
  type,
  target,
  params,
  ...more,
});

export const failedChecks = (trial) =>
  trial.findings.filter(({ status }) => status === "fail").map(({ check }) => check);
