import type { LoadedScenario } from "../../core/scenario.ts";
import type { Run, TrialContext } from "../context.ts";

export async function wireModels(_trial: TrialContext): Promise<void> {}

/** Throws an InputError for what can't run, and returns notices for the user. */
export async function checkModels(_loaded: LoadedScenario, _run: Run): Promise<string[]> {
  return [];
}
