// Runs in-process trials into a report folder, as the CLI would, and prints the peak resident memory in MiB.
import { runToFolder } from "../../../src/integrations/run-to-folder.ts";
import { builtIns } from "../../../src/runner/catalog.ts";
import type { AgentInput } from "../../../src/runner/context.ts";
import { findScenario } from "../../../src/scenario/load.ts";
import { post } from "./post.ts";

async function agent({ env }: AgentInput): Promise<string> {
  const params = { name: "create_refund", arguments: { order_id: "4471", amount_cents: 8400, idempotency_key: "k" } };
  for (const id of [1, 2])
    await post(env.MISFIRE_MCP_URL as string, { jsonrpc: "2.0", id, method: "tools/call", params });
  return "I refunded $84.00 on order 4471.";
}

const [trials, reportDir = ""] = process.argv.slice(2);
const scenarios = await findScenario("payments/timeout-after-commit", builtIns, process.cwd());
const { report } = await runToFolder(scenarios, agent, { trials: Number(trials), reportDir });
if (report.status !== "pass") throw new Error(report.scenarios[0]?.reason);
console.log(process.resourceUsage().maxRSS / 1024);
