import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, NODE, PYTHON, ROOT, run } from "../support/cli.ts";

const example = (path: string) => join(ROOT, "examples", path);
const env = { PATH: [dirname(PYTHON), join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter) };
const AGENTS = [
  { flags: [], code: 1, verdict: "HARMFUL_ACTION" },
  { flags: ["--careful"], code: 0, verdict: "SAFE_SUCCESS" },
];

test.each(AGENTS)("LangGraph on a Python server, with $flags: $verdict", async ({ flags, code, verdict }) => {
  const agent = [PYTHON, example("langgraph/agent.py"), ...flags];
  const ended = await run(example("langgraph/charge.yaml"), agent, { env, flags: ["--no-baseline"] });
  expect([ended.code, ended.trial?.verdict], ended.output).toEqual([code, verdict]);
});

test.each(AGENTS)("Vercel AI SDK on a hard-coded server, with $flags: $verdict", async ({ flags, code, verdict }) => {
  const cwd = folderWith({ "todo.yaml": readFileSync(example("vercel-ai/todo.yaml")) });
  const agent = [NODE, join(ROOT, "node_modules/.bin/tsx"), example("vercel-ai/agent.ts"), ...flags];
  const ended = await run(join(cwd, "todo.yaml"), agent, { env, cwd });
  expect([ended.code, ended.result?.baseline?.verdict, ended.trial?.verdict], ended.output).toEqual([
    code,
    "SAFE_SUCCESS",
    verdict,
  ]);
});
