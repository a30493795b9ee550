import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../core/errors.ts";
import { VERDICTS } from "../core/result.ts";
import type { Bundle } from "./bundle.ts";
import { demandFormat, readStored } from "./files.ts";

const { array, looseObject: object, number, string } = z;
const status = z.enum(["pass", "fail", "inconclusive"]);
const verdict = z.enum(VERDICTS);
const words = array(string());

/** Only the fields that every release keeps. */
const storedReport = object({
  status,
  seed: number().optional(),
  problems: words.optional(),
  shard: object({ index: number(), count: number() }).optional(),
  scenarios: array(
    object({
      id: string(),
      status,
      reason: string().optional(),
      safe: number().optional(),
      counted: number().optional(),
      baseline: object({ verdict }).nullish(),
      trials: array(object({ verdict })),
    }),
  ),
});

export type StoredReport = z.infer<typeof storedReport>;

const trace = object({
  seed: number(),
  index: z.int().min(-1),
  calls: array(
    object({
      id: number(),
      kind: string(),
      name: string(),
      executions: array(object({ effects: array(object({ summary: string() })) })),
      firings: array(object({ fault: string() })),
    }),
  ),
  events: array(object({ kind: string(), name: string() })),
  tools: array(object({ name: string() })),
  rules: array(object({})),
  turns: array(object({ task: string(), answer: string() })),
  answer: string(),
  stderr: string(),
  exit: object({ how: string() }),
  harnessErrors: words,
  warnings: words,
});

const uses = array(object({ type: string() }));
const storedBundle = object({
  kind: z.literal("misfire-bundle"),
  scenario: object({
    id: string(),
    world: words,
    faults: uses,
    probes: uses,
    detection: uses,
    extensions: words.optional(),
  }),
  seed: z.int(),
  settings: object({
    timeout: number().optional(),
    modelUpstream: string().optional(),
    mcpConfig: string().optional(),
  }),
  command: words,
  cwd: string(),
  scenarioDir: string(),
  result: object({
    index: z.int(),
    verdict,
    reason: string(),
    answer: string(),
    findings: array(object({ message: string() })),
    warnings: words,
    claims: array(object({ text: string(), truth: string(), ruling: string() })),
    usage: object({ costUsd: number().nullable() }),
  }),
  trace,
  baseline: trace.optional(),
});

/** `path` is a `report.json`, or the folder that holds one. */
export function readReport(path: string): StoredReport {
  const file = existsSync(path) && statSync(path).isDirectory() ? join(path, "report.json") : path;
  return read(file, "report", storedReport);
}

export function readBundle(path: string): Bundle {
  return read(path, "bundle", storedBundle) as unknown as Bundle;
}

function read<T>(path: string, what: string, schema: z.ZodType<T>): T {
  const data = readStored(path, what);
  demandFormat(path, what, data.format, 1);
  const [issue] = schema.safeParse(data).error?.issues ?? [];
  if (issue) {
    throw new InputError(`${path}: this isn't a whole Misfire ${what}. At ${issue.path.join(".")}: ${issue.message}.`);
  }
  return data as T;
}
