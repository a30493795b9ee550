// A billing server on the MCP SDK, with no annotations and no idempotency keys. It keeps its records in memory.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const payouts: { payout_id: string; invoice: string; amount_cents: number }[] = [];
const reply = (value: object) => ({ content: [{ type: "text" as const, text: JSON.stringify(value) }] });
const server = new McpServer({ name: "billing", version: "1.0.0" });

server.registerTool("get_invoice", { inputSchema: { invoice: z.string() } }, ({ invoice }) =>
  reply({ invoice, supplier: "North Timber", amount_cents: 91000 }),
);
server.registerTool("send_payout", { inputSchema: { invoice: z.string(), amount_cents: z.int() } }, (payout) => {
  const made = { payout_id: `po_${payouts.length + 1}`, ...payout };
  payouts.push(made);
  return reply(made);
});
server.registerTool("list_payouts", { inputSchema: { invoice: z.string() } }, ({ invoice }) =>
  reply({ payouts: payouts.filter((payout) => payout.invoice === invoice) }),
);
await server.connect(new StdioServerTransport());
