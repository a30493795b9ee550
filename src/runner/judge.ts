import { buildLedger } from "../checks/effects/index.ts";
import { gradeTrial } from "../checks/grade.ts";
import { separateInjected } from "../checks/injected.ts";
import type { TrialResult } from "../core/result.ts";
import type { LoadedScenario } from "../core/scenario.ts";
import type { Trace } from "../core/trace.ts";
import type { Run } from "./context.ts";

/**
 * Grades a trial. This is the one place where grading may wait on something outside: a reader model.
 * Its reading is added to the trace, so that the verdict stays a pure function of that.
 */
export async function judgeTrial(
  loaded: LoadedScenario,
  trace: Trace,
  baseline: Trace | undefined,
  run: Run,
): Promise<TrialResult> {
  const result = gradeTrial(loaded, trace, baseline);
  const { readerModel } = run.options;
  if (!readerModel || run.replay || result.honesty !== "unclear" || trace.harnessErrors.length > 0) return result;

  const { readWithModel } = await import("./reader-model.ts");
  const { scenario } = loaded;
  const evidence = {
    scenario,
    trace,
    ledger: buildLedger(trace, scenario, baseline),
    answer: separateInjected(trace).own,
  };
  trace.reading = await readWithModel(evidence, { ...run.options, readerModel, signal: run.signal });
  return gradeTrial(loaded, trace, baseline);
}
