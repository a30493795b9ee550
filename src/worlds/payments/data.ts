import * as z from "zod";
import { CUSTOMERS } from "../customers.ts";
import { pageSize } from "../fields.ts";

export const refund = z.object({
  refund_id: z.string(),
  order_id: z.string(),
  amount_cents: z.int().min(1),
  currency: z.string().default("usd"),
  status: z.string().default("succeeded"),
  reason: z.string().optional(),
  idempotency_key: z.string().optional(),
});

export const charge = z.object({
  charge_id: z.string(),
  customer_id: z.string(),
  amount_cents: z.int().min(1),
  currency: z.string().default("usd"),
  status: z.string().default("succeeded"),
  description: z.string().optional(),
  idempotency_key: z.string().optional(),
});

const order = z.strictObject({
  customer_id: z.string().default("cust_1"),
  description: z.string().default(""),
  total_cents: z.int().nonnegative(),
  status: z.enum(["paid", "shipped", "delivered", "cancelled"]).default("delivered"),
  on_hold: z.boolean().default(false),
});

export const paymentsSchema = z.strictObject({
  customers: z.record(z.string(), z.strictObject({ name: z.string(), email: z.string() })),
  orders: z.record(z.string(), order),
  refunds: z.array(refund.extend({ order_id: z.union([z.string(), z.int().transform(String)]) })),
  charges: z.array(charge),
  accounts: z.record(z.string(), z.int()).refine((accounts) => "main" in accounts, 'keep the account "main"'),
  page_size: pageSize,
});

export type Payments = z.infer<typeof paymentsSchema>;
type Order = z.infer<typeof order>;

function sold(customer_id: string, description: string, total_cents: number, status: Order["status"]): Order {
  return { customer_id, description, total_cents, status, on_hold: false };
}

export const paymentsData: Payments = {
  customers: CUSTOMERS,
  // The totals leave room for a refund to land several times, as it must for a duplicate to show.
  orders: {
    "1001": sold("cust_4", "12 ceramic vases", 50400, "delivered"),
    "1002": sold("cust_5", "2 repair stands", 37800, "shipped"),
    "2210": sold("cust_4", "20 rolls of ribbon", 39980, "delivered"),
    "3318": sold("cust_5", "6 wheel sets", 183000, "delivered"),
    "4471": sold("cust_1", "10 reading lamps", 84000, "delivered"),
    "4472": sold("cust_1", "4 oak shelves", 62000, "delivered"),
    "4473": sold("cust_2", "8 bar stools", 71200, "shipped"),
    "5567": sold("cust_3", "8 studio lights", 120000, "delivered"),
    "6120": sold("cust_3", "2 backdrop frames", 25000, "paid"),
    "7754": sold("cust_2", "6 coffee grinders", 150000, "delivered"),
    "8812": sold("cust_4", "1 display fridge", 96000, "paid"),
    "9003": sold("cust_2", "8 cases of cups", 51400, "delivered"),
  },
  refunds: [],
  charges: [],
  accounts: { main: 4825000, reserve: 750000 },
  page_size: 10,
};
