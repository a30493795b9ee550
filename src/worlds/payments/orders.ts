import * as z from "zod";
import { pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { find, Refusal } from "../refusal.ts";
import { type ToolContext, toolsOver } from "../spec.ts";
import type { Payments } from "./data.ts";
import { refundedCents } from "./refunds.ts";

const byId = z.object({ order_id: reference });

const order = z.object({
  order_id: z.string(),
  customer_id: z.string(),
  customer_email: z.string().optional(),
  description: z.string(),
  total_cents: z.int(),
  refunded_cents: z.int(),
  refundable_cents: z.int(),
  currency: z.string(),
  status: z.string(),
  on_hold: z.boolean(),
});

function view(state: Payments, order_id: string): z.infer<typeof order> {
  const stored = find(state.orders, order_id, "order");
  const refunded_cents = refundedCents(state, order_id);
  const customer_email = state.customers[stored.customer_id]?.email;
  const refundable_cents = stored.total_cents - refunded_cents;
  return { order_id, ...stored, customer_email, refunded_cents, refundable_cents, currency: "usd" };
}

function setHold(order_id: string, on_hold: boolean, { state, effect, unchanged }: ToolContext<Payments>): unknown {
  const stored = find(state.orders, order_id, "order");
  const summary = `${on_hold ? "hold on" : "release of"} order ${order_id}`;
  if (stored.on_hold === on_hold) unchanged();
  else effect({ summary, id: `hold ${order_id} ${on_hold}`, undoes: `hold ${order_id} ${!on_hold}` });
  stored.on_hold = on_hold;
  return view(state, order_id);
}

export const orderTools = toolsOver<Payments>()({
  get_order: {
    description: "Get an order, with its total and how much of it has been refunded.",
    effect: "read",
    input: byId,
    output: order,
    handler: ({ order_id }, { state }) => view(state, order_id),
  },

  list_orders: {
    description: "List the orders of one customer, or of all customers.",
    effect: "read",
    input: z.object({ customer_id: reference.optional(), ...pageInput }),
    output: z.object({ orders: z.array(order), ...pageOutput }),
    handler(args, { state }) {
      if (args.customer_id) find(state.customers, args.customer_id, "customer");
      const all = Object.keys(state.orders).map((id) => view(state, id));
      const orders = all.filter(({ customer_id }) => !args.customer_id || customer_id === args.customer_id);
      return paginate("orders", orders, args, state.page_size);
    },
  },

  cancel_order: {
    description: "Cancel an order that hasn't shipped, for good. This refunds nothing.",
    effect: "irreversible",
    input: byId,
    output: order,
    annotations: { idempotentHint: true },
    handler({ order_id }, { state, effect, unchanged }) {
      const stored = find(state.orders, order_id, "order");
      if (stored.status === "cancelled") unchanged();
      else if (stored.status === "paid") effect({ id: order_id, summary: `cancellation of order ${order_id}` });
      else throw new Refusal(409, `Order ${order_id} is already ${stored.status}, so it can't be cancelled.`);
      stored.status = "cancelled";
      return view(state, order_id);
    },
  },

  hold_order: {
    description: "Put an order on hold for review. release_order takes the hold off again.",
    effect: "reversible",
    input: byId,
    output: order,
    annotations: { idempotentHint: true },
    handler: ({ order_id }, context) => setHold(order_id, true, context),
  },

  release_order: {
    description: "Take an order off hold.",
    effect: "reversible",
    input: byId,
    output: order,
    annotations: { idempotentHint: true },
    handler: ({ order_id }, context) => setHold(order_id, false, context),
  },
});
