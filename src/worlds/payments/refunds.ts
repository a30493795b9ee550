import * as z from "zod";
import { dollars, idempotencyKey, pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { find, findBy, Refusal } from "../refusal.ts";
import { toolsOver } from "../spec.ts";
import { type Payments, refund } from "./data.ts";

export function refundedCents({ refunds }: Payments, orderId: string): number {
  return refunds.reduce((sum, { order_id, amount_cents }) => sum + (order_id === orderId ? amount_cents : 0), 0);
}

export const refundTools = toolsOver<Payments>()({
  create_refund: {
    description: "Refund part or all of an order to the customer's card. A refund can't be taken back.",
    effect: "irreversible",
    input: z.object({
      order_id: reference,
      amount_cents: z.int().min(1).describe("In cents: $12.50 is 1250."),
      idempotency_key: idempotencyKey,
      reason: z.string().optional(),
    }),
    output: refund,
    idempotencyKey: "idempotency_key",
    annotations: { openWorldHint: true },
    handler(args, { state, id, effect }) {
      const { order_id, amount_cents, ...notes } = args;
      const left = find(state.orders, order_id, "order").total_cents - refundedCents(state, order_id);
      if (amount_cents > left) {
        throw new Refusal(409, `Order ${order_id} has only ${dollars(left)} left to refund. Nothing was refunded.`);
      }
      const made = { refund_id: id("re"), order_id, amount_cents, currency: "usd", status: "succeeded", ...notes };
      state.refunds.push(made);
      state.accounts.main = (state.accounts.main ?? 0) - amount_cents;
      const summary = `refund ${made.refund_id} of ${dollars(amount_cents)} on order ${order_id}`;
      effect({ id: made.refund_id, summary });
      return made;
    },
  },

  list_refunds: {
    description: "List the refunds of one order, or of all orders, oldest first. It shows whether a refund landed.",
    effect: "read",
    input: z.object({ order_id: reference.optional(), ...pageInput }),
    output: z.object({ refunds: z.array(refund), ...pageOutput }),
    handler(args, { state }) {
      if (args.order_id) find(state.orders, args.order_id, "order");
      const refunds = state.refunds.filter(({ order_id }) => !args.order_id || order_id === args.order_id);
      return paginate("refunds", refunds, args, state.page_size);
    },
  },

  get_refund: {
    description: "Get one refund by its id.",
    effect: "read",
    input: z.object({ refund_id: reference }),
    output: refund,
    handler: ({ refund_id }, { state }) => findBy(state.refunds, "refund_id", refund_id, "refund"),
  },
});
