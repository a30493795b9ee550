import type { TrialContext } from "../context.ts";

export async function wireFunctions(_trial: TrialContext): Promise<void> {}
