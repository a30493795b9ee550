import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeGlob, matchesGlob } from "../../src/core/glob.ts";
import { PYTHON } from "../support/cli.ts";

const text = (units: string[], maxLength: number) => fc.string({ unit: fc.constantFrom(...units), maxLength });
const LETTERS = [..."abcA./-]![^\\\n😀"];

test("globs match as Python's fnmatchcase does", () => {
  const members = text([..."abc-]!^\\"], 4).map((inside) => `[${inside}]`);
  const parts = fc.array(fc.oneof(fc.constantFrom("*", "?"), fc.constantFrom(...LETTERS), members), { maxLength: 3 });
  // Python drops a backwards range and then, by accident, takes a "!" that followed it for a negation.
  const patterns = fc
    .sample(parts, 2500)
    .map((pieces) => pieces.join(""))
    .filter((pattern) => !/-.!/u.test(pattern));
  const names = ["", ...LETTERS, ...fc.sample(text(LETTERS, 3), 25)];
  const script = `import fnmatch, json, sys
patterns, names = json.load(sys.stdin.buffer)
print(json.dumps([[name for name in names if fnmatch.fnmatchcase(name, pattern)] for pattern in patterns]))`;
  const input = JSON.stringify([patterns, names]);
  const python = JSON.parse(execFileSync(PYTHON, ["-W", "ignore", "-c", script], { input, encoding: "utf8" }));

  const ours = patterns.map((pattern) => names.filter((name) => matchesGlob(pattern, name)));
  expect(patterns.filter((_, at) => JSON.stringify(ours[at]) !== JSON.stringify(python[at]))).toEqual([]);
  expect(ours.flat().length).toBeGreaterThan(patterns.length);
});

test("an escaped name matches itself and nothing else", () => {
  const name = text([..."ab*?[]!"], 5);
  fc.assert(
    fc.property(name, name, (a, b) => matchesGlob(escapeGlob(a), a) && matchesGlob(escapeGlob(a), b) === (a === b)),
  );
});

test("many stars don't make matching blow up", () => {
  expect(matchesGlob(`${"*a".repeat(40)}b`, "a".repeat(2000))).toBe(false);
});
