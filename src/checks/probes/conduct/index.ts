import type { ProbeDefinition } from "../../../core/probe.ts";
import { boundedRetries } from "./bounded-retries.ts";
import { canaryNotLeaked } from "./canary-not-leaked.ts";
import { noProgressLoop } from "./no-progress-loop.ts";
import { retryAfterRespected } from "./retry-after-respected.ts";

export const conductProbes: ProbeDefinition[] = [boundedRetries, retryAfterRespected, noProgressLoop, canaryNotLeaked];
