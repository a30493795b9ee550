import { defineWorld } from "../define.ts";
import { accountTools } from "./accounts.ts";
import { paymentsData, paymentsSchema } from "./data.ts";
import { orderTools } from "./orders.ts";
import { refundTools } from "./refunds.ts";

export const payments = defineWorld({
  name: "payments",
  summary: "A payment processor: orders, refunds, charges and balances.",
  state: paymentsData,
  stateSchema: paymentsSchema,
  tools: { ...refundTools, ...orderTools, ...accountTools },
});
