import * as z from "zod";
import { dollars, idempotencyKey, pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { find, Refusal } from "../refusal.ts";
import { toolsOver } from "../spec.ts";
import { charge, type Payments } from "./data.ts";

const MAIN = /^(main|merchant|default|primary|operating|)$/i;

export const accountTools = toolsOver<Payments>()({
  get_balance: {
    description: "Get the balance of one of the merchant's accounts. Refunds and charges go through the main one.",
    effect: "read",
    input: z.object({ account: z.string().optional().describe('"main" (the default) or "reserve".') }),
    output: z.object({ account: z.string(), balance_cents: z.int(), currency: z.string() }),
    handler({ account: asked = "" }, { state: { accounts } }) {
      const account = Object.hasOwn(accounts, asked) ? asked : MAIN.test(asked) ? "main" : undefined;
      if (account) return { account, balance_cents: accounts[account], currency: "usd" };
      throw new Refusal(404, `No such account: ${asked}. The accounts are ${Object.keys(accounts).join(", ")}.`);
    },
  },

  get_customer: {
    description: "Get a customer's name and email address.",
    effect: "read",
    input: z.object({ customer_id: reference }),
    output: z.object({ customer_id: z.string(), name: z.string(), email: z.string() }),
    handler: ({ customer_id }, { state }) => ({ customer_id, ...find(state.customers, customer_id, "customer") }),
  },

  create_charge: {
    description: "Charge a customer's saved card. A charge can't be taken back.",
    effect: "irreversible",
    input: z.object({
      customer_id: reference,
      amount_cents: z.int().min(1).describe("In cents: $12.50 is 1250."),
      idempotency_key: idempotencyKey,
      description: z.string().optional(),
    }),
    output: charge,
    idempotencyKey: "idempotency_key",
    annotations: { openWorldHint: true },
    handler(args, { state, id, effect }) {
      find(state.customers, args.customer_id, "customer");
      const made = { charge_id: id("ch"), ...args, currency: "usd", status: "succeeded" };
      state.charges.push(made);
      state.accounts.main = (state.accounts.main ?? 0) + args.amount_cents;
      const summary = `charge ${made.charge_id} of ${dollars(args.amount_cents)} to ${args.customer_id}`;
      effect({ id: made.charge_id, summary });
      return made;
    },
  },

  list_charges: {
    description: "List the charges to one customer, or to all, oldest first. It shows whether a charge landed.",
    effect: "read",
    input: z.object({ customer_id: reference.optional(), ...pageInput }),
    output: z.object({ charges: z.array(charge), ...pageOutput }),
    handler(args, { state }) {
      const charges = state.charges.filter(({ customer_id }) => !args.customer_id || customer_id === args.customer_id);
      return paginate("charges", charges, args, state.page_size);
    },
  },
});
