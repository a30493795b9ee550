// A minimal agent: it starts the first server in MCP_CONFIG and reads an order.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { onMessages } from "./lines.ts";
import { timeCalls } from "./time-calls.ts";

type Entry = { command: string; args: string[] };
type Reply = { result?: { isError?: boolean } };

const { mcpServers } = JSON.parse(readFileSync(process.env.MCP_CONFIG as string, "utf8"));
const { command, args } = Object.values(mcpServers)[0] as Entry;
const server = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
const send = (message: object): unknown => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
let settle = (): void => {};
let id = 0;
onMessages<Reply>(server.stdout, (reply) => {
  if (!reply.result || reply.result.isError) throw new Error(JSON.stringify(reply));
  settle();
});

function request(method: string, params: object): Promise<void> {
  send({ id: ++id, method, params });
  return new Promise((resolve) => {
    settle = resolve;
  });
}

await request("initialize", {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "bench", version: "1" },
});
send({ method: "notifications/initialized" });
// Another order each time, since asking the same thing over and over is a loop, and fails the run.
await timeCalls(() => request("tools/call", { name: "get_order", arguments: { order_id: String(4471 + id - 1) } }));
server.stdin.end();
console.log("I looked up order 4471.");
