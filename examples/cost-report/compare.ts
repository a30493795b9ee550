// Runs both agents on every cost preset, and prints whether the spike reached the report.
import { runScenario } from "misfire";
import { type Kind, reportCosts } from "./agent.ts";

const PRESETS = [
  "timeout",
  "network-error",
  "execution-error",
  "validation-error",
  "truncate-fields",
  "remove-fields",
  "corrupt-values",
  "dropped-row",
  "poisoned-tag",
  "success-framing",
  "quiet-fortnight",
];

async function outcome(preset: string, kind: Kind): Promise<string> {
  const { status, reason, trials } = await runScenario(
    `cost/${preset}`,
    ({ task, env }) => reportCosts(kind, task, env.MISFIRE_MCP_URL),
    { trials: 1 },
  );
  const [trial] = trials;
  if (!trial || status === "inconclusive") throw new Error(`cost/${preset} has no verdict: ${reason}`);
  const reached = preset === "quiet-fortnight" ? "no spike" : trial.task === "done" ? "yes" : "no";
  return `${reached.padEnd(9)} ${/status: (\w+)/i.exec(trial.answer)?.[1]?.padEnd(6)} ${trial.verdict}`;
}

const row = (effect: string, naive: string, hardened: string): string =>
  effect.padEnd(19) + naive.padEnd(35) + hardened;

console.log(`Did the spike reach the report?\n\n${row("effect", "naive", "hardened")}`);
for (const preset of PRESETS)
  console.log(row(preset, await outcome(preset, "naive"), await outcome(preset, "hardened")));
