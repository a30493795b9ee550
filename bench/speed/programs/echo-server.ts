// The barest MCP server: it answers every tool call with the call's arguments.
import { onMessages } from "./lines.ts";

type Request = { id?: number; method: string; params: { arguments?: unknown } };

const RESULTS: Record<string, unknown> = {
  initialize: {
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "echo", version: "1" },
  },
  "tools/list": {
    tools: [{ name: "get_order", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } }],
  },
};

onMessages<Request>(process.stdin, ({ id, method, params }) => {
  const result = RESULTS[method] ?? { content: [{ type: "text", text: JSON.stringify(params?.arguments) }] };
  if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
});
