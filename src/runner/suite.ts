import { availableParallelism } from "node:os";
import { summarizeScenario } from "../checks/summary.ts";
import { type Report, type ScenarioResult, type TrialResult, worstStatus } from "../core/result.ts";
import type { LoadedScenario } from "../core/scenario.ts";
import { BASELINE, type Trace } from "../core/trace.ts";
import { type Agent, createRun, type Run, type RunOptions } from "./context.ts";
import { judgeTrial } from "./judge.ts";
import { preflight } from "./preflight.ts";
import { runTrial } from "./trial.ts";

export const DEFAULT_TRIALS = 5;

export interface FinishedTrial {
  loaded: LoadedScenario;
  trace: Trace;
  result: TrialResult;
  baseline?: Trace;
}

export interface SuiteListener {
  onNotice?(message: string): void;
  /** The only chance to keep a trace: the suite drops it, so that memory stays flat. */
  onTrial?(finished: FinishedTrial): void | Promise<void>;
  onScenario?(result: ScenarioResult): void;
}

type Job = { exclusive: boolean; work(): Promise<void> };

export function defaultJobs(): number {
  return Math.min(8, Math.max(2, availableParallelism()));
}

/** Trials that reset or look at something real, or that write the same file, can't overlap. */
export function needsIsolation({ scenario }: LoadedScenario): boolean {
  return Boolean(scenario.setup || scenario.teardown || scenario.observe || scenario.answer?.startsWith("file:"));
}

export async function runSuite(
  scenarios: readonly LoadedScenario[],
  agent: Agent,
  options: RunOptions = {},
  listener: SuiteListener = {},
): Promise<Report> {
  const run = createRun(agent, options);
  for (const notice of await preflight(scenarios, run)) listener.onNotice?.(notice);
  const plans = scenarios.map((loaded) => plan(loaded, run, listener));
  const jobs = plans.flatMap((planned) => planned.jobs);
  await drain(
    jobs.filter((job) => !job.exclusive),
    options.jobs ?? defaultJobs(),
    run,
  );
  await drain(
    jobs.filter((job) => job.exclusive),
    1,
    run,
  );
  const results = plans.map((planned) => planned.summary());
  const seed = options.seed ?? scenarios[0]?.scenario.seed ?? 0;
  return { format: 1, status: worstStatus(results.map(({ status }) => status)), seed, scenarios: results };
}

function plan(loaded: LoadedScenario, run: Run, listener: SuiteListener): { jobs: Job[]; summary(): ScenarioResult } {
  const { scenario } = loaded;
  const { options } = run;
  const planned = options.trials ?? scenario.runs ?? DEFAULT_TRIALS;
  const withBaseline = options.baseline !== false && scenario.baseline !== false;
  const indexes = [...(withBaseline ? [BASELINE] : []), ...Array(planned).keys()];
  const results = new Map<number, TrialResult>();
  let baselineRun: Promise<Trace> | undefined;

  const summary = (): ScenarioResult =>
    summarizeScenario(scenario, {
      baseline: results.get(BASELINE) ?? null,
      trials: [...results.values()].filter(({ index }) => index !== BASELINE).sort((a, b) => a.index - b.index),
      planned,
      withBaseline,
      passRate: options.passRate,
      strict: options.strict,
    });

  // The baseline runs beside the trials. They need it only to be graded.
  const work = async (index: number): Promise<void> => {
    const running = runTrial(loaded, index, run);
    if (index === BASELINE) baselineRun = running;
    const trace = await running;
    const baseline = index === BASELINE ? undefined : await baselineRun;
    const result = await judgeTrial(loaded, trace, baseline, run);
    await listener.onTrial?.({ loaded, trace, result, baseline });
    results.set(index, result);
    if (results.size === indexes.length) listener.onScenario?.(summary());
  };
  const exclusive = needsIsolation(loaded);
  return { jobs: indexes.map((index) => ({ exclusive, work: () => work(index) })), summary };
}

async function drain(jobs: readonly Job[], workers: number, run: Run): Promise<void> {
  let next = 0;
  const failures: unknown[] = [];
  const worker = async (): Promise<void> => {
    while (next < jobs.length && !run.signal.aborted) {
      await jobs[next++]?.work().catch((error: unknown) => {
        failures.push(error);
        run.stop("another trial's result could not be kept");
      });
    }
  };
  await Promise.all(Array.from({ length: Math.min(workers, jobs.length) }, worker));
  if (failures.length > 0) throw failures[0];
}
