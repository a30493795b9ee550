import type { FaultDefinition } from "../../core/fault.ts";

export const catalogFaults: FaultDefinition[] = [];
