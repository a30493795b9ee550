import type { TrialContext } from "../context.ts";

export async function wireRest(_trial: TrialContext): Promise<void> {}
