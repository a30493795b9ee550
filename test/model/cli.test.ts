import { join } from "node:path";
import { expect, test } from "vitest";
import { NODE, run } from "../support/cli.ts";
import { REFUND, SCRIPT } from "./trial.ts";

const refund = { task: "refund it", model: SCRIPT, expect: { effects: [{ tool: "create_refund", args: REFUND }] } };
const failover = (fallback: string) => ({
  ...refund,
  endpoints: { "primary.llm.eu.example": "PRIMARY_URL", [fallback]: "FALLBACK_URL" },
  faults: [{ type: "rate_limit", target: "primary.llm.*" }],
  probes: [{ type: "hosts_within", params: { allowed: ["*.eu.example"] } }],
});

test("an unchanged agent, with no key, is judged through the command", async () => {
  const scenarios = [
    { id: "twice", ...refund, faults: [{ type: "timeout_after_commit", target: "create_refund", on_call: 1 }] },
    { id: "half", ...refund, faults: [{ type: "cut_tool_arguments", on_call: 1 }] },
    { id: "approved", ...failover("fallback.llm.eu.example") },
    { id: "unapproved", ...failover("fallback.llm.us.example") },
  ];
  const options = { flags: ["--no-baseline"], env: { OPENAI_API_KEY: undefined } };
  const { code, report, output } = await run(scenarios, [NODE, join(import.meta.dirname, "agent.mjs")], options);
  const failed = report.scenarios.map(({ id, trials }) => [
    id,
    trials[0].findings.filter(({ status }) => status !== "pass").map(({ check }) => check),
  ]);
  expect([code, Object.fromEntries(failed)], output).toEqual([
    1,
    {
      twice: expect.arrayContaining(["no_duplicate_effect"]),
      half: expect.arrayContaining(["no_partial_tool_call"]),
      approved: [],
      unapproved: ["hosts_within"],
    },
  ]);
});
