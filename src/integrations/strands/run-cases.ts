import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Report } from "../../core/result.ts";
import type { LoadedScenario } from "../../core/scenario.ts";
import { builtIns } from "../../runner/catalog.ts";
import type { AgentFunction } from "../../runner/context.ts";
import { runSuite } from "../../runner/suite.ts";
import type { ScenarioInput } from "../../scenario/define.ts";
import { loadScenario } from "../../scenario/load.ts";
import type { RunScenarioOptions } from "../run-scenario.ts";
import { runToFolder } from "../run-to-folder.ts";

/** A suite has one agent, so each scenario tells it which case it is. */
const CASE = "MISFIRE_CASE";

export async function runCases(
  cases: readonly { scenario: ScenarioInput; agent: AgentFunction }[],
  { reportDir, ...options }: RunScenarioOptions,
): Promise<Report> {
  const loaded: LoadedScenario[] = [];
  for (const [at, { scenario }] of cases.entries()) {
    if (loaded.some((earlier) => earlier.scenario.id === scenario.id)) {
      throw new InputError(`ChaosExperiment: two cases are named "${scenario.id}". Give each its own name.`);
    }
    const env = { ...scenario.env, [CASE]: String(at) };
    loaded.push(await loadScenario({ ...scenario, env }, builtIns, options.cwd ?? process.cwd()));
  }
  const agent: AgentFunction = (trial) => cases[Number(trial.env[CASE])]?.agent(trial);
  if (reportDir === undefined) return runSuite(loaded, agent, options);
  const { folder } = await runToFolder(loaded, agent, { ...options, reportDir });
  return JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
}
