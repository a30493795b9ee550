import type { FaultDefinition } from "../../core/fault.ts";

export const modelFaults: FaultDefinition[] = [];
