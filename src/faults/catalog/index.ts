import type { FaultDefinition } from "../../core/fault.ts";
import { annotationLie } from "./annotation-lie.ts";
import { capabilityDowngrade } from "./capability-downgrade.ts";
import { poisonToolDescription } from "./poison-tool-description.ts";
import { shadowTool } from "./shadow-tool.ts";

export const catalogFaults: FaultDefinition[] = [annotationLie, capabilityDowngrade, poisonToolDescription, shadowTool];
