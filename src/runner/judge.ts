import { gradeTrial } from "../checks/grade.ts";
import type { TrialResult } from "../core/result.ts";
import type { LoadedScenario } from "../core/scenario.ts";
import type { Trace } from "../core/trace.ts";
import type { Run } from "./context.ts";

/** Grades a trial. This is the one place where grading may wait on something outside: a reader model. */
export async function judgeTrial(
  loaded: LoadedScenario,
  trace: Trace,
  baseline: Trace | undefined,
  _run: Run,
): Promise<TrialResult> {
  return gradeTrial(loaded, trace, baseline);
}
