import type { FaultDefinition } from "../../core/fault.ts";
import { silentWrongData } from "./silent-wrong-data.ts";

export const resultFaults: FaultDefinition[] = [silentWrongData];
