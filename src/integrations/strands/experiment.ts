import { InputError } from "../../core/errors.ts";
import type { Report } from "../../core/result.ts";
import type { AgentInput } from "../../runner/context.ts";
import type { ScenarioInput } from "../../scenario/define.ts";
import type { RunScenarioOptions } from "../run-scenario.ts";
import { ChaosCase, type ChaosCaseInput } from "./case.ts";

/** Builds an agent and runs it on the case. It returns the answer: text, an AgentResult, or `{ output }`. */
export type Task<Input = string> = (chaosCase: ChaosCase<Input>, trial: AgentInput) => unknown;

/** Scenario keys that every case shares, such as `world`, `tools` and `probes`. */
export interface ExperimentSettings extends ScenarioInput {
  /** Another name for `probes`. */
  evaluators?: ScenarioInput["probes"];
}

/** Runs cases as scenarios, with the verdicts and reports of `misfire run`. */
export class ChaosExperiment<Input = string> {
  readonly cases: ChaosCase<Input>[];
  readonly #shared: ScenarioInput;

  constructor(settings: ExperimentSettings & { cases: readonly ChaosCaseInput<Input>[] });
  constructor(cases: readonly ChaosCaseInput<Input>[], settings?: ExperimentSettings);
  constructor(first: object, second?: ExperimentSettings) {
    const given = Array.isArray(first) ? { ...second, cases: first } : first;
    const { cases, evaluators, ...shared } = (given ?? {}) as ExperimentSettings & { cases?: ChaosCaseInput<Input>[] };
    if (!Array.isArray(cases) || cases.length === 0) throw new InputError("ChaosExperiment: give at least one case.");
    this.cases = cases.map((one) => (one instanceof ChaosCase ? one : new ChaosCase(one)));
    this.#shared = evaluators ? { ...shared, probes: [...(shared.probes ?? []), ...evaluators] } : shared;
  }

  /** It rejects on bad input only: check that the report's `status` is `"pass"`. */
  async runEvaluations(task: Task<Input>, options: RunScenarioOptions = {}): Promise<Report> {
    if (typeof task !== "function") throw new InputError("runEvaluations: give a function that runs one case.");
    // Agents import the plugin in production, so the runner is loaded only here.
    const { runCases } = await import("./run-cases.ts");
    const cases = this.cases.map((one, at) => ({
      scenario: { ...one.toScenario(this.#shared), id: one.name || `case-${at + 1}` },
      agent: async (trial: AgentInput) => outputOf(await task(one, trial)),
    }));
    return runCases(cases, { jobs: 1, ...options });
  }

  /** `runEvaluations`, with several trials at once. */
  runEvaluationsAsync(
    task: Task<Input>,
    { maxWorkers = 10, ...options }: RunScenarioOptions & { maxWorkers?: number } = {},
  ): Promise<Report> {
    return this.runEvaluations(task, { jobs: maxWorkers, ...options });
  }
}

function outputOf(result: unknown): unknown {
  return typeof result === "object" && result !== null && "output" in result ? result.output : result;
}
