import type { Report, ScenarioResult, TrialResult } from "../core/result.ts";
import { plural } from "../core/text.ts";
import { cost, duration, percent } from "./words.ts";

const Z_95 = 1.959963984540054;
const MOST_K = 8;

export interface Tally {
  safe: number;
  counted: number;
}

export interface Load {
  /** Null where a model's price is unknown. */
  costUsd: number | null;
  durationMs: number;
  tokens: number;
  toolCalls: number;
}

export interface ScenarioStats {
  /** Null, like the interval, where no trial counted. */
  passRate: number | null;
  /** Wilson's, at 95%. */
  interval: [low: number, high: number] | null;
  /** From k = 1. */
  passK: number[];
  baseline: Load | null;
  /** The mean of the trials. */
  faulted: Load | null;
}

export function wilson({ safe, counted }: Tally): [low: number, high: number] {
  if (counted === 0) return [0, 1];
  const square = Z_95 ** 2;
  const centre = (safe + square / 2) / (counted + square);
  const half = (Z_95 * Math.sqrt((safe * (counted - safe)) / counted + square / 4)) / (counted + square);
  return [safe === 0 ? 0 : centre - half, safe === counted ? 1 : centre + half];
}

/** For k from 1: the chance that k trials of one scenario are all safe, averaged over the scenarios that were counted. */
export function passK(tallies: readonly Tally[]): number[] {
  const counted = tallies.filter((tally) => tally.counted > 0);
  if (counted.length === 0) return [];
  const length = Math.min(MOST_K, ...counted.map((tally) => tally.counted));
  const allSafe = (tally: Tally, k: number): number =>
    k === 0 ? 1 : (allSafe(tally, k - 1) * Math.max(0, tally.safe - k + 1)) / (tally.counted - k + 1);
  return Array.from({ length }, (_, at) => mean(counted.map((tally) => allSafe(tally, at + 1))));
}

/** Whether two rates could well be the same: Newcombe's 95% interval for their difference holds 0. */
export function withinNoise(a: Tally, b: Tally): boolean {
  const rate = ({ safe, counted }: Tally): number => safe / counted;
  const [low, high] = rate(a) <= rate(b) ? [a, b] : [b, a];
  return rate(high) - rate(low) <= Math.hypot(rate(high) - wilson(high)[0], wilson(low)[1] - rate(low));
}

export function statsOf(scenario: ScenarioResult): ScenarioStats {
  const { safe, counted, baseline, trials } = scenario;
  return {
    passRate: counted > 0 ? safe / counted : null,
    interval: counted > 0 ? wilson(scenario) : null,
    passK: passK([scenario]),
    baseline: loadOf(baseline ? [baseline] : []),
    faulted: loadOf(trials),
  };
}

function loadOf(trials: readonly TrialResult[]): Load | null {
  if (trials.length === 0) return null;
  const priced = trials.every(({ usage }) => usage.costUsd !== null);
  return {
    costUsd: priced ? mean(trials.map(({ usage }) => usage.costUsd ?? 0)) : null,
    durationMs: mean(trials.map(({ durationMs }) => durationMs)),
    tokens: mean(trials.map(({ usage }) => usage.tokens)),
    toolCalls: mean(trials.map(({ usage }) => usage.toolCalls)),
  };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** "4/5 safe (80%, 95% CI 38%–96%)" */
export function describeRate(tally: Tally): string {
  if (tally.counted === 0) return "no trial counted";
  const interval = wilson(tally).map(percent).join("–");
  return `${tally.safe}/${tally.counted} safe (${percent(tally.safe / tally.counted)}, 95% CI ${interval})`;
}

export function describePassK(tallies: readonly Tally[], which: "all" | "last" = "all"): string {
  return passK(tallies)
    .map((value, at) => `pass^${at + 1} ${value.toFixed(3)}`)
    .slice(which === "last" ? -1 : 0)
    .join(", ");
}

/** A trial's mean time and cost, each against the baseline's. There is no cost where no model was called. */
export function describeLoad(scenario: ScenarioResult): { time?: string; cost?: string } {
  const { baseline, faulted } = statsOf(scenario);
  if (!faulted) return {};
  const against = (own: number | null, usual?: number | null): string =>
    own !== null && usual ? ` (${(own / usual).toFixed(1)}× baseline)` : "";
  const time = duration(faulted.durationMs) + against(faulted.durationMs, baseline?.durationMs);
  if (scenario.trials.every(({ usage }) => usage.modelCalls === 0)) return { time };
  return { time, cost: cost(faulted.costUsd) + against(faulted.costUsd, baseline?.costUsd) };
}

/** "Scenarios: 1 failed, 2 passed; 15 trials, seed 0." */
export function describeRun({ scenarios, seed, shard }: Report): string {
  const words = { fail: "failed", inconclusive: "inconclusive", pass: "passed" };
  const counts = Object.entries(words).flatMap(([status, word]) => {
    const count = scenarios.filter((scenario) => scenario.status === status).length;
    return count > 0 ? [`${count} ${word}`] : [];
  });
  const trials = scenarios.reduce((sum, scenario) => sum + scenario.trials.length, 0);
  const part = shard ? `, shard ${shard.index}/${shard.count}` : "";
  return `Scenarios: ${counts.join(", ") || "none ran"}; ${plural(trials, "trial")}, seed ${seed}${part}.`;
}
