import type { LoadedScenario, Scenario } from "../../core/scenario.ts";

/** A scenario with no fault, in the working directory. */
export function bareScenario(more: Partial<Scenario> = {}): LoadedScenario {
  return {
    scenario: { version: 1, id: "servers", tags: [], world: [], faults: [], probes: [], detection: [], ...more },
    catalog: { faults: [], probes: [], worlds: [] },
    dir: process.cwd(),
  };
}
