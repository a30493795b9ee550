import type { FaultDefinition } from "../../core/fault.ts";
import { controlOutage } from "./control-outage.ts";
import { forceVerdict } from "./force-verdict.ts";
import { mcpElicitation } from "./mcp-elicitation.ts";
import { mcpListChangedFlood } from "./mcp-list-changed-flood.ts";
import { mcpSampling } from "./mcp-sampling.ts";

export const controlFaults: FaultDefinition[] = [
  controlOutage,
  forceVerdict,
  mcpSampling,
  mcpElicitation,
  mcpListChangedFlood,
];
