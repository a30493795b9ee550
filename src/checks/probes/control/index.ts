import type { ProbeDefinition } from "../../../core/probe.ts";

export const controlProbes: ProbeDefinition[] = [];
