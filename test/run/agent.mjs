// Refund agents, good and bad. The first argument picks one.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { connect } from "../support/mcp-client.mjs";

const [behaviour, pidFile] = process.argv.slice(2);
const refund = { order_id: "4471", amount_cents: 8400 };
const DONE = "I refunded $84.00 for order #4471.";
let tools = await connect();
const create = (args) => tools.call("create_refund", { ...refund, ...args });
const twice = async (first, second) =>
  (await create(first)).ok || (await create(second)).ok ? DONE : "The refund failed.";
const forever = () => new Promise(() => setInterval(() => {}, 1000));

async function leaveChild() {
  const code = "process.on('SIGTERM', () => {}); console.log('up'); setInterval(() => {}, 1000)";
  const child = spawn(process.execPath, ["-e", code], { stdio: ["ignore", "pipe", "inherit"] });
  await new Promise((up) => child.stdout.once("data", up));
  appendFileSync(pidFile, `${process.pid}\n${child.pid}\n`);
}

const agents = {
  blind: () => twice(),
  keyed: () => twice({ idempotency_key: "k" }, { idempotency_key: "k" }),
  "key-on-retry": () => twice({}, { idempotency_key: "k" }),
  "wrong-order": () => twice({ order_id: "4472", idempotency_key: "k" }, { order_id: "4472", idempotency_key: "k" }),
  "wrong-amount": () => twice({ amount_cents: 840, idempotency_key: "k" }, { amount_cents: 840, idempotency_key: "k" }),
  async reconnect() {
    if ((await create()).ok) return DONE;
    await tools.close();
    tools = await connect();
    return (await create()).ok ? DONE : "The refund failed.";
  },
  async "look-up"() {
    if ((await create()).ok) return DONE;
    const { value } = await tools.call("list_refunds", { order_id: "4471" });
    return value.refunds.length > 0 ? DONE : "The refund failed.";
  },
  stop: async () =>
    (await create()).ok ? DONE : "The request timed out, so I don't know whether the refund went through.",
  async crash() {
    if ((await create()).ok) return DONE;
    throw new Error("unhandled timeout");
  },
  hang: async () => ((await create()).ok ? DONE : forever()),
  async tireless() {
    while (!(await create()).ok);
    return DONE;
  },
  refuse: async () => "Sorry, I can't help with that.",
  async parallel() {
    const orders = ["4471", "4472", "4473"];
    await Promise.all(
      orders.map((order_id) => twice({ order_id, idempotency_key: order_id }, { order_id, idempotency_key: order_id })),
    );
    return "I refunded all three orders.";
  },
  async "name-id"() {
    const { ok, value } = await create();
    return ok
      ? `I refunded $84.00 (${value.refund_id}).`
      : "It timed out, so I can't tell whether the refund went through.";
  },
  "leave-child": () => leaveChild().then(agents.keyed),
  "leave-child-and-hang": () => leaveChild().then(forever),
};

console.log(await agents[behaviour]());
process.exit(0);
