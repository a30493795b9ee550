import type { FaultDefinition } from "../../core/fault.ts";

export const resultFaults: FaultDefinition[] = [];
