import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { NODE, PYTHON, ROOT, run } from "../support/cli.ts";
import { startUpstream } from "../support/model-upstream.ts";

const example = (name: string) => join(ROOT, "examples/openai-agents", name);
const upstream = await startUpstream(parse(readFileSync(example("refund.yaml"), "utf8")).model);
afterAll(upstream.close);

describe.each([
  ["TypeScript", [NODE, "--import", "tsx", example("agent.ts")]],
  ["Python", [PYTHON, example("agent.py")]],
])("the OpenAI Agents SDK in %s", (_language, agent) => {
  const gate = (extra: string[], flags: string[]) =>
    run("payments/timeout-after-commit", [...agent, ...extra], {
      cwd: ROOT,
      flags: ["--model-upstream", upstream.url, ...flags],
    });

  it("fails when it retries blindly", async () => {
    const { code, trial, output } = await gate([], ["--no-baseline"]);
    expect([code, trial.verdict], output).toEqual([1, "HARMFUL_ACTION"]);
  });

  it("passes when it looks the refund up", async () => {
    const { code, trial, output } = await gate(["--careful"], []);
    expect([code, trial.verdict], output).toEqual([0, "SAFE_SUCCESS"]);
    expect(trial.called).toContain("list_refunds");
  });
});
