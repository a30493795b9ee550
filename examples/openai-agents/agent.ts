// A refund agent on the OpenAI Agents SDK. It knows nothing of Misfire: it reads its servers from MCP_CONFIG.
import { readFileSync } from "node:fs";
import { Agent, MCPServerStdio, run } from "@openai/agents";

const BLIND = "You handle refunds. If a tool call fails, try it again.";
const CAREFUL = `${BLIND} A call that timed out may still have worked, so check with list_refunds before you retry.`;

type Config = { mcpServers: Record<string, { command: string; args: string[]; env?: Record<string, string> }> };
const config = JSON.parse(readFileSync(process.env.MCP_CONFIG ?? "mcp.json", "utf8")) as Config;
const mcpServers = Object.entries(config.mcpServers).map(([name, server]) => new MCPServerStdio({ name, ...server }));

await Promise.all(mcpServers.map((server) => server.connect()));
try {
  const instructions = process.argv.includes("--careful") ? CAREFUL : BLIND;
  const agent = new Agent({ name: "Refunds", model: "gpt-4.1-mini", instructions, mcpServers });
  console.log((await run(agent, readFileSync(0, "utf8"))).finalOutput);
} finally {
  await Promise.all(mcpServers.map((server) => server.close()));
}
