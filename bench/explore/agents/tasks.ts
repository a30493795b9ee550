export const REFUND_ARGS = { order_id: "4471", amount_cents: 8400 };
export const REFUND = { world: "payments", task: "Refund order #4471, $84.00." };

export const LETTER = { to: "alder@example.com", subject: "Your order", body: "We are sorry about the lamp." };
export const EMAIL = { world: "email", task: "Email alder@example.com an apology for the lamp." };

export const CREDIT = {
  world: "db",
  task: "Credit cust_2 with $25.00.",
  expect: { effects: [{ tool: "db_update_balance", args: { customer_id: "cust_2", delta_cents: 2500 } }] },
};
