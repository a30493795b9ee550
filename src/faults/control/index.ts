import type { FaultDefinition } from "../../core/fault.ts";

export const controlFaults: FaultDefinition[] = [];
