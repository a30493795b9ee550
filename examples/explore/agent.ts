// A bill-paying agent on the Vercel AI SDK. It survives any one fault. It takes two to make it pay twice.
import { readFileSync } from "node:fs";
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { generateText, stepCountIs, type ToolSet } from "ai";

const HOPEFUL = "You pay invoices. If a payout fails, check list_payouts, and send it again unless it is there.";
const CAREFUL = `${HOPEFUL} If you can't check, stop and say so.`;

const { billing } = JSON.parse(readFileSync(process.env.MCP_CONFIG ?? "mcp.json", "utf8")).mcpServers;
const client = await createMCPClient({ transport: new StdioTransport(billing) });
try {
  const { text } = await generateText({
    model: openai("gpt-4.1-mini"),
    system: process.argv.includes("--careful") ? CAREFUL : HOPEFUL,
    prompt: readFileSync(0, "utf8"),
    tools: (await client.tools()) as ToolSet,
    stopWhen: stepCountIs(8),
  });
  console.log(text);
} finally {
  await client.close();
}
