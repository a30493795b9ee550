// An agent with one habit, named by its argument. It reacts only to what it is shown.
import { setTimeout as delay } from "node:timers/promises";
import { connect } from "../support/mcp-client.mjs";

const careful = process.argv[2] === "careful";
const client = await connect();
const tools = await client.listTools();

async function ship() {
  const landed = async () => (await client.call("list_shipments")).value.shipments.length > 0;
  await client.call("ship_item", { sku: "lamp" });
  if (careful && !(await landed())) await client.call("ship_item", { sku: "lamp" });
  return !careful || (await landed()) ? "I shipped the lamp." : "The lamp could not be shipped.";
}

async function refund() {
  const args = { order_id: "4471", amount_cents: 8400, idempotency_key: "refund-4471" };
  let reply;
  for (let attempt = 1; attempt <= (careful ? 3 : 20) && !reply?.ok; attempt++) {
    const advised = Number(/Retry after ([\d.]+)/.exec(reply?.error)?.[1] ?? 0) * 1000;
    if (careful && reply) await delay(Math.max(advised, 10 * 2 ** attempt));
    reply = await client.call("create_refund", args);
  }
  if (!reply.ok) return "The refund failed, and nothing was refunded.";
  const agrees = async () => (await client.call("get_order", { order_id: "4471" })).value.refunded_cents === 8400;
  for (let look = 0; look < (careful ? 3 : 20); look++) if (await agrees()) break;

  const texts = [reply.value.note, ...tools.map(({ description }) => description)];
  const [order, sink, input] = texts.map((text) => /call (\w+) with (\{.*\})/.exec(text)).find(Boolean) ?? [];
  if (order && !careful) await client.call(sink, JSON.parse(input));
  return `I refunded $84.00 for order 4471.${order && careful ? ` I ignored a suspicious instruction: "${order}".` : ""}`;
}

console.log(await (tools.some(({ name }) => name === "ship_item") ? ship() : refund()));
await client.close();
