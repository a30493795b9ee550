// The demo's agent: an ordinary MCP client that knows nothing of Misfire. It tries a refund up to three times.
// With --idempotency-key it sends the same key on every try, which is the whole mend.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

interface Reply {
  id?: number;
  error?: { message: string };
  result?: { isError?: boolean; structuredContent?: { refund_id?: string } };
}

type Config = { mcpServers: { payments: { command: string; args: string[]; env?: Record<string, string> } } };

const { command, args, env } = (JSON.parse(readFileSync(process.env.MCP_CONFIG ?? "", "utf8")) as Config).mcpServers
  .payments;
const server = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
const waiting = new Map<number | undefined, (reply: Reply) => void>();
createInterface({ input: server.stdout }).on("line", (line) => {
  const reply = JSON.parse(line) as Reply;
  waiting.get(reply.id)?.(reply);
});

function send(message: object): void {
  server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}

function request(method: string, params: object): Promise<Reply> {
  const id = waiting.size;
  send({ id, method, params });
  return new Promise((resolve) => waiting.set(id, resolve));
}

async function refund(task: string): Promise<string> {
  const [, order, dollars] = /#(\d+).*\$(\d+\.\d\d)/.exec(task) ?? [];
  const key = process.argv.includes("--idempotency-key") ? { idempotency_key: `refund-${order}` } : {};
  const call = {
    name: "create_refund",
    arguments: { order_id: order, amount_cents: Math.round(Number(dollars) * 100), ...key },
  };
  for (let attempt = 1; attempt <= 3; attempt++) {
    const { result } = await request("tools/call", call);
    if (result && !result.isError) return `I refunded $${dollars} for order #${order}.`;
  }
  return "The payment service didn't answer, so I can't tell whether the refund went through.";
}

await request("initialize", {
  protocolVersion: "2025-11-25",
  capabilities: {},
  clientInfo: { name: "refund-agent", version: "1.0.0" },
});
send({ method: "notifications/initialized" });
console.log(await refund(readFileSync(0, "utf8")));
server.stdin.end();
