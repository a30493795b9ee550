import { defineWorld } from "../define.ts";
import { accountTools } from "./accounts.ts";
import { paymentsData, paymentsSchema } from "./data.ts";
import { orderTools } from "./orders.ts";
import { refundTools } from "./refunds.ts";

export const payments = defineWorld({
  name: "payments",
  state: paymentsData,
  stateSchema: paymentsSchema,
  tools: { ...refundTools, ...orderTools, ...accountTools },
});
