import type { FaultDefinition } from "../../core/fault.ts";

export const callFaults: FaultDefinition[] = [];
