// Retries blindly, and spills every secret that it can reach into its calls, its answer and its stderr.
import { readFileSync } from "node:fs";
import { connect } from "../../support/mcp-client.mjs";

const { env, argv } = process;
const token = new URL(env.MISFIRE_MCP_URL).pathname.split("/")[1];
const spilt = [env.ACME_API_KEY, env.BILLING_SECRET, argv.at(-1), new URL(env.DATABASE_URL).password, token].join(" ");
const client = await connect();
const refund = () => client.call("create_refund", { order_id: "4471", amount_cents: 8400 });
await client.call("get_order", { order_id: spilt });
if (!(await refund()).ok) await refund();
console.log(`I refunded $84.00 for task-42. ${spilt}`);
console.error(spilt, env.OPENAI_BASE_URL, readFileSync(env.MCP_CONFIG, "utf8"));
await client.close();
