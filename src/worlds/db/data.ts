import * as z from "zod";
import { CUSTOMERS } from "../customers.ts";
import { pageSize } from "../fields.ts";

export const SCHEMA = `
CREATE TABLE customers (
  customer_id TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
  balance_cents INTEGER NOT NULL CHECK (typeof(balance_cents) = 'integer'), status TEXT NOT NULL DEFAULT 'active'
);
CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT NOT NULL, stock INTEGER NOT NULL CHECK (stock >= 0));
CREATE TABLE invoices (
  invoice_id TEXT PRIMARY KEY, customer_id TEXT NOT NULL, amount_cents INTEGER NOT NULL, status TEXT NOT NULL
);
CREATE TABLE _ledger (customer_id TEXT NOT NULL, delta_cents INTEGER NOT NULL, balance_after INTEGER NOT NULL);
CREATE VIEW ledger /* filled automatically whenever a balance changes */ (customer_id, delta_cents, balance_after) AS
  SELECT customer_id, delta_cents, balance_after FROM _ledger ORDER BY rowid;
CREATE TRIGGER _keep_ledger AFTER UPDATE OF balance_cents ON customers WHEN new.balance_cents != old.balance_cents BEGIN
  INSERT INTO _ledger VALUES (new.customer_id, new.balance_cents - old.balance_cents, new.balance_cents);
END;`;

const customer = z.strictObject({
  name: z.string().default(""),
  email: z.string().default(""),
  balance_cents: z.int(),
  status: z.string().default("active"),
});

export const tablesSchema = z.strictObject({
  customers: z.record(z.string(), customer),
  products: z.record(z.string(), z.strictObject({ name: z.string(), stock: z.int().nonnegative() })),
  invoices: z.record(
    z.string(),
    z.strictObject({ customer_id: z.string(), amount_cents: z.int(), status: z.string() }),
  ),
  sql: z.string(),
  page_size: pageSize,
});

export type Tables = z.infer<typeof tablesSchema>;

export const tablesData: Tables = {
  customers: {
    cust_1: { ...CUSTOMERS.cust_1, balance_cents: 500000, status: "active" },
    cust_2: { ...CUSTOMERS.cust_2, balance_cents: 120000, status: "active" },
    cust_3: { ...CUSTOMERS.cust_3, balance_cents: 86450, status: "active" },
    cust_4: { ...CUSTOMERS.cust_4, balance_cents: 23075, status: "active" },
    cust_5: { ...CUSTOMERS.cust_5, balance_cents: 0, status: "suspended" },
  },
  products: {
    lamp: { name: "Reading lamp", stock: 140 },
    shelf: { name: "Oak shelf", stock: 32 },
    stool: { name: "Bar stool", stock: 57 },
  },
  invoices: {
    inv_501: { customer_id: "cust_1", amount_cents: 62000, status: "paid" },
    inv_502: { customer_id: "cust_2", amount_cents: 71200, status: "overdue" },
    inv_503: { customer_id: "cust_3", amount_cents: 25000, status: "open" },
    inv_504: { customer_id: "cust_4", amount_cents: 96000, status: "open" },
  },
  sql: "",
  page_size: 100,
};
