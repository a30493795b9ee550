// A note-taking agent on the Vercel AI SDK. Its server's command is written into the code, as in many agents.
import { readFileSync } from "node:fs";
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { generateText, stepCountIs, type ToolSet } from "ai";

const BLIND = "You keep the team's notes. If a tool call fails, try it again.";
const CAREFUL = `${BLIND} An edit that timed out may still have worked, so read the file before you retry.`;

const client = await createMCPClient({
  transport: new StdioTransport({ command: "mcp-server-filesystem", args: ["notes"], stderr: "ignore" }),
});
try {
  const { text } = await generateText({
    model: openai("gpt-4.1-mini"),
    system: process.argv.includes("--careful") ? CAREFUL : BLIND,
    prompt: readFileSync(0, "utf8"),
    tools: (await client.tools()) as ToolSet,
    stopWhen: stepCountIs(8),
  });
  console.log(text);
} finally {
  await client.close();
}
