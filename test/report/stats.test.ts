import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeLoad, describeRate, passK, wilson, withinNoise } from "../../src/report/stats.ts";
import { SHARED } from "../support/cli.ts";

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [5, 5, 0.5655, 1],
])("the Wilson interval of %i in %i", (safe, counted, low, high) => {
  expect(wilson({ safe, counted })).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("an interval holds its rate, and pass^k starts at the rate and never rises", () => {
  fc.assert(
    fc.property(fc.nat(5000), fc.nat(5000), (safe, unsafe) => {
      const tally = { safe, counted: safe + unsafe + 1 };
      const [[low, high], rate, ks] = [wilson(tally), safe / tally.counted, passK([tally])];
      expect([0, low, rate, high, 1]).toEqual([0, low, rate, high, 1].sort((a, b) => a - b));
      expect(ks[0]).toBeCloseTo(rate);
      expect(ks).toEqual(ks.toSorted((a, b) => b - a));
    }),
  );
});

test("pass^k reproduces the figures published with tau-bench", ({ skip }) => {
  const file = join(SHARED, "data/tau-bench/rewards.csv");
  skip(!existsSync(file), `${file} is absent`);
  const tasks = new Map();
  for (const row of readFileSync(file, "utf8").trim().split("\n").slice(1)) {
    const [task, , reward] = row.split(",");
    const { safe, counted } = tasks.get(task) ?? { safe: 0, counted: 0 };
    tasks.set(task, { safe: safe + Number(reward), counted: counted + 1 });
  }
  expect(passK([...tasks.values()]).map((value) => value.toFixed(3))).toEqual(["0.420", "0.273", "0.220", "0.200"]);
});

test("noise depends on the number of trials", () => {
  expect(withinNoise({ safe: 5, counted: 5 }, { safe: 4, counted: 5 })).toBe(true);
  expect(withinNoise({ safe: 500, counted: 500 }, { safe: 400, counted: 500 })).toBe(false);
  expect(withinNoise({ safe: 0, counted: 5 }, { safe: 5, counted: 5 })).toBe(false);
});

test("nearly all is never shown as all", () => {
  expect(describeRate({ safe: 999, counted: 1000 })).toContain("(99%,");
});

test("cost and time stand against the baseline, and an unknown price stays unknown", () => {
  const trial = (durationMs, costUsd) => ({ durationMs, usage: { costUsd, modelCalls: 1, tokens: 9, toolCalls: 1 } });
  const load = (...trials) => describeLoad({ safe: 0, counted: 0, baseline: trial(1000, 0.002), trials } as never);
  expect(load(trial(2000, 0.004), trial(4000, 0.004))).toEqual({
    time: "3.0 s (3.0× baseline)",
    cost: "$0.0040 (2.0× baseline)",
  });
  expect(load(trial(2000, 0.004), trial(4000, null)).cost).toBe("unknown");
});
