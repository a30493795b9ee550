import fc from "fast-check";
import { expect, test } from "vitest";
import { keyedRandom } from "../../src/core/random.ts";
import { rig } from "./rig.ts";

async function draws(count: number, { probability = 0.5, name = "a", ...keys }: any = {}): Promise<boolean[]> {
  const { send, hits } = rig([{ type: "timeout", probability }], keys);
  for (let call = 0; call < count; call++) await send(name);
  return hits();
}

/** Pearson's statistic against equal counts in every cell. */
function chiSquared(cells: number[], size: number): number {
  const counts = new Array(size).fill(0);
  for (const cell of cells) counts[cell]++;
  const expected = cells.length / size;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// The values that chance exceeds once in a thousand, by the number of cells.
const CRITICAL = { 4: 16.27, 8: 24.32, 16: 37.7 };
const bits = (...flags: boolean[]) => flags.reduce((cell, flag) => cell * 2 + Number(flag), 0);

test("a draw depends on its keys alone, and stays in range", () => {
  const keys = fc.array(fc.oneof(fc.string(), fc.integer()), { maxLength: 3 });
  fc.assert(
    fc.property(keys, keys, fc.integer({ min: 1 }), (outer, label, below) => {
      const used = keyedRandom(...outer);
      used.float("something else");
      expect(used.float(...label)).toBe(
        keyedRandom()
          .fork(...outer)
          .float(...label),
      );
      expect(used.int(below, ...label)).toSatisfy((drawn) => Number.isInteger(drawn) && drawn >= 0 && drawn < below);
    }),
  );
});

test("keys that would run together as text give different draws", () => {
  const keys = [["ab", "c"], ["a", "bc"], [1, 23], [12, 3], ["1", 23], ["ab,c"]];
  expect(new Set(keys.map((key) => keyedRandom(...key).float())).size).toBe(keys.length);
});

test("draws are uniform over neighbouring labels and neighbouring seeds", () => {
  const many = Array.from({ length: 8000 }, (_, at) => at);
  for (const draw of [(at: number) => keyedRandom(0).int(16, at), (at: number) => keyedRandom(at).int(16)]) {
    expect(chiSquared(many.map(draw), 16)).toBeLessThan(CRITICAL[16]);
  }
});

test.each([0.1, 0.3, 0.9])("a rule of probability %d hits that share of calls", async (probability) => {
  const share = (await draws(2000, { probability })).filter(Boolean).length / 2000;
  expect(Math.abs(share - probability)).toBeLessThan(3.3 * Math.sqrt((probability * (1 - probability)) / 2000));
});

test("at 0.5, each pattern of three neighbouring calls is as likely as any other", async () => {
  const trials = await Promise.all(Array.from({ length: 1000 }, (_, index) => draws(3, { index })));
  const patterns = trials.map((hits) => bits(...hits));
  expect(chiSquared(patterns, 8)).toBeLessThan(CRITICAL[8]);
});

test.each([{ seed: 1 }, { index: 1 }, { name: "b" }])(
  "at 0.5, draws are independent of those with %j",
  async (keys) => {
    const [first, second] = [await draws(1000), await draws(1000, keys)];
    const pairs = first.map((hit, at) => bits(hit, second[at]));
    expect(chiSquared(pairs, 4)).toBeLessThan(CRITICAL[4]);
  },
);

test("however calls of different tools interleave, each tool meets the same faults", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 30 }), async (seed, names) => {
      const { send, hits } = rig([{ type: "timeout", probability: 0.5 }], { seed });
      await Promise.all(names.map((name) => send(name)));
      const own = hits().filter((_, at) => names[at] === "a");
      expect(own).toEqual(await draws(own.length, { seed }));
    }),
  );
});
