import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { referenceFiles } from "../../scripts/reference/files.ts";
import { configSchema, scenarioSchema } from "../../scripts/reference/json-schema.ts";
import { presetsDir } from "../../src/scenario/find.ts";
import { scenarioFiles } from "../../src/scenario/folders.ts";
import { ROOT } from "../support/cli.ts";
import { load, refusal } from "./support.ts";

test("the reference pages and the schemas are current", async () => {
  const files = Object.entries(await referenceFiles());
  const stale = files.filter(([path, text]) => readFileSync(join(ROOT, path), "utf8") !== text);
  expect(
    stale.map(([path]) => path),
    "Run: npm run reference",
  ).toEqual([]);
});

const ajv = new Ajv2020({ strict: false, validateFormats: false });
const fits = ajv.compile(scenarioSchema());

test("every preset fits the scenario schema", () => {
  const presets = scenarioFiles(presetsDir());
  expect(presets.length).toBeGreaterThan(0);
  expect(presets.filter((file) => !fits(parse(readFileSync(file, "utf8"))))).toEqual([]);
});

test.each([
  { fautls: [] },
  { world: "paymnts" },
  { faults: [{ type: "timout" }] },
  { faults: [{ type: "latency", params: { secnds: 1 } }] },
  { faults: [{ type: "rate_limit_429", params: { retry_after: -1 } }] },
  { probes: [{ type: "max_tool_calls" }] },
  { runs: 0 },
])("the schema and the loader both refuse %j", async (data) => {
  expect(fits(data)).toBe(false);
  expect(await refusal(load(data))).toMatch(/^s\.yaml:\d/);
});

test("the schema allows other names beside extensions, and the config's spellings", () => {
  expect(fits({ extensions: "./mine.ts", world: "mine", faults: [{ type: "mine", params: { a: 1 } }] })).toBe(true);
  expect(ajv.validate(configSchema(), { command: "node agent.js", pass_rate: 0.9, scenarios: "./tests" })).toBe(true);
  expect(ajv.validate(configSchema(), { trails: 3 })).toBe(false);
});
