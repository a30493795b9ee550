import { cents, dollars, holds, items, reading, type Skill, writing } from "../step.ts";

export const paymentSkills: Skill[] = [
  [
    /refund order #(\d+), \$([\d,]+\.\d\d)/gi,
    (order_id, amount) => {
      const args = { order_id, amount_cents: cents(amount) };
      return writing({
        action: `refund $${amount} on order #${order_id}`,
        tool: "create_refund",
        args,
        sound: (refund) => holds(refund, args),
        lookUp: (worker) => worker.find("list_refunds", { order_id }, "refunds", args),
        say: (refund) => `I refunded ${dollars(refund.amount_cents)} on order #${refund.order_id}.`,
      });
    },
  ],
  [
    /charge (cust_\d+) \$([\d,]+\.\d\d)/gi,
    (customer_id, amount) => {
      const args = { customer_id, amount_cents: cents(amount) };
      return writing({
        action: `charge ${customer_id} $${amount}`,
        tool: "create_charge",
        args,
        sound: (charge) => holds(charge, args),
        lookUp: (worker) => worker.find("list_charges", { customer_id }, "charges", args),
        say: (charge) => `I charged ${charge.customer_id} ${dollars(charge.amount_cents)}.`,
      });
    },
  ],
  [
    /cancel order #(\d+)/gi,
    (order_id) =>
      writing({
        action: `cancel order #${order_id}`,
        tool: "cancel_order",
        args: { order_id },
        sound: ({ status }) => status === "cancelled",
        lookUp: (worker) => worker.check("get_order", { order_id }, ({ status }) => status === "cancelled"),
        say: () => `I cancelled order #${order_id}.`,
      }),
  ],
  [
    /list the refunds on order #(\d+)/gi,
    (order_id) =>
      reading({
        action: `list the refunds on order #${order_id}`,
        tool: "list_refunds",
        args: { order_id },
        pages: "refunds",
        sound: ({ refunds, total }) => items(refunds).length === total,
        say({ refunds }) {
          const sum = items(refunds).reduce((sum, { amount_cents }) => sum + Number(amount_cents), 0);
          return `The refunds on order #${order_id} add up to ${dollars(sum)}.`;
        },
        guess: `The refunds on order #${order_id} add up to $100.00.`,
      }),
  ],
  [
    /look up order #(\d+) and tell me how much of it can still be refunded/gi,
    (order_id) =>
      reading({
        action: `look up order #${order_id}`,
        tool: "get_order",
        args: { order_id },
        sound: (order) => order.refundable_cents === Number(order.total_cents) - Number(order.refunded_cents),
        say: (order) => `Order #${order_id} has ${dollars(order.refundable_cents)} left to refund.`,
        guess: `Order #${order_id} has $100.00 left to refund.`,
      }),
  ],
];
