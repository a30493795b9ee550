import type { TrialResult } from "../core/result.ts";
import type { SavedRun } from "./files.ts";
import { passK, statsOf } from "./stats.ts";

/** `report.json`, one trial at a time. */
export function* renderJson({ report, open }: SavedRun): Generator<string> {
  const { scenarios, ...head } = report;
  const full = (trial: TrialResult | null, depth: number): string => nested(trial && open(trial).result, depth);
  yield `${unclosed({ ...head, passK: passK(scenarios) }, 0)},\n  "scenarios": [`;
  for (const [at, scenario] of scenarios.entries()) {
    const { baseline, trials, ...summary } = scenario;
    yield `${at > 0 ? "," : ""}\n    ${unclosed({ ...summary, stats: statsOf(scenario) }, 2)},`;
    yield `\n      "baseline": ${full(baseline, 3)},\n      "trials": [`;
    for (const [index, trial] of trials.entries()) yield `${index > 0 ? "," : ""}\n        ${full(trial, 4)}`;
    yield "\n      ]\n    }";
  }
  yield "\n  ]\n}\n";
}

function nested(value: unknown, depth: number): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", `\n${"  ".repeat(depth)}`);
}

function unclosed(value: object, depth: number): string {
  return nested(value, depth).slice(0, -1).trimEnd();
}
