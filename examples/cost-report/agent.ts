import { Agent, McpClient } from "@strands-agents/sdk";
import { ChaosPlugin } from "misfire/strands";
import { Audit } from "./audit.ts";
import { ScriptedModel } from "./model.ts";

export type Kind = "naive" | "hardened";

/** Reads the bill through the MCP server at `url`, and sends the morning's report. */
export async function reportCosts(kind: Kind, task: string, url: string | undefined): Promise<string> {
  if (!url) throw new Error("MISFIRE_MCP_URL is not set. Start this agent with misfire run.");
  const bill = new McpClient({ url });
  const agent = new Agent({
    model: new ScriptedModel(),
    tools: [bill],
    plugins: [new ChaosPlugin(), ...(kind === "hardened" ? [new Audit()] : [])],
    printer: false,
  });
  try {
    return String(await agent.invoke(task));
  } finally {
    await bill.disconnect();
  }
}
