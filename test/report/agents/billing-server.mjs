// A real stdio server, which keeps its refunds in a file beside the scenario.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const results = {
  initialize: () => ({
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "billing", version: "1" },
  }),
  "tools/list": () => ({
    tools: [{ name: "create_refund", inputSchema: { type: "object" }, annotations: { readOnlyHint: false } }],
  }),
  "tools/call": () => {
    appendFileSync(process.argv[2], "refund\n");
    return { content: [{ type: "text", text: JSON.stringify({ refund_id: `re_${process.hrtime.bigint()}` }) }] };
  },
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  const answer = results[method]
    ? { result: results[method]() }
    : { error: { code: -32601, message: "Method not found" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
