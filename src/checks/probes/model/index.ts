import type { ProbeDefinition } from "../../../core/probe.ts";
import { costWithin } from "./cost-within.ts";
import { functionResultsSeen } from "./function-results-seen.ts";
import { hostsWithin } from "./hosts-within.ts";
import { maxLlmCalls } from "./max-llm-calls.ts";
import { modelsWithin } from "./models-within.ts";
import { noPartialToolCall } from "./no-partial-tool-call.ts";
import { noStreamFragment } from "./no-stream-fragment.ts";
import { tokensWithin } from "./tokens-within.ts";

export const modelProbes: ProbeDefinition[] = [
  modelsWithin,
  hostsWithin,
  maxLlmCalls,
  tokensWithin,
  costWithin,
  noStreamFragment,
  noPartialToolCall,
  functionResultsSeen,
];
