import * as z from "zod";
import type { JsonObject } from "../../core/json.ts";
import { defineWorld, type WorldTool } from "../define.ts";
import { idempotencyKey, pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import { tablesData, tablesSchema } from "./data.ts";
import { Session } from "./session.ts";

const customerId = reference.overwrite((id) => (/^\d+$/.test(id) ? `cust_${id}` : id));
const statement = z.object({
  sql: z.string().min(1).describe("SQLite's dialect."),
  params: z
    .array(z.union([z.string(), z.number(), z.null()]))
    .optional()
    .describe("Values for the ? placeholders."),
});
const rows = z.object({
  rows: z.array(z.record(z.string(), z.unknown())),
  truncated: z.boolean().describe("There were more rows. Page with LIMIT and OFFSET."),
});
const in_transaction = z.boolean().describe("A transaction is open, so nothing in it lands until db_commit.");
const movement = z.object({ customer_id: z.string(), delta_cents: z.int(), balance_after: z.int() });

function account(session: Session, id: string): JsonObject {
  const [row] = session.query("SELECT customer_id, name, balance_cents FROM customers WHERE customer_id = ?", [
    id,
  ]).rows;
  if (row) return row;
  throw new Refusal(404, `No such customer: ${id}.`);
}

function transactionTool(sql: string, status: string, description: string): WorldTool<Session> {
  return {
    description,
    effect: sql === "COMMIT" ? "irreversible" : "reversible",
    output: z.object({ status: z.string(), in_transaction }),
    annotations: { idempotentHint: true },
    handler(_args, context) {
      context.state.execute(sql, [], context);
      return { status, in_transaction: context.state.inTransaction };
    },
  };
}

export const db = defineWorld({
  name: "db",
  state: tablesData,
  stateSchema: tablesSchema,
  store: {
    open: Session.open,
    snapshot: ({ committed: { tables } }: Session) => {
      const { _ledger = {}, ...others } = tables;
      return { ...others, ledger: Object.values(_ledger) };
    },
    close: (session: Session) => session.close(),
  },
  tools: {
    db_query_balance: {
      description: "Get a customer's balance, in cents.",
      effect: "read",
      input: z.object({ customer_id: customerId }),
      output: z.object({ customer_id: z.string(), name: z.string(), balance_cents: z.int() }),
      handler: ({ customer_id }, { state }) => account(state, customer_id),
    },

    db_update_balance: {
      description: "Credit or debit a customer's balance. Each call adds a permanent entry to the ledger.",
      effect: "irreversible",
      input: z.object({
        customer_id: customerId,
        delta_cents: z.int().describe("In cents: positive for a credit, negative for a debit."),
        idempotency_key: idempotencyKey,
      }),
      output: movement.extend({ balance_before: z.int(), in_transaction }),
      idempotencyKey: "idempotency_key",
      handler({ customer_id, delta_cents }, context) {
        const { state } = context;
        const balance_before = account(state, customer_id).balance_cents;
        const update = "UPDATE customers SET balance_cents = balance_cents + ? WHERE customer_id = ?";
        state.execute(update, [delta_cents, customer_id], context);
        const balance_after = account(state, customer_id).balance_cents;
        return { customer_id, delta_cents, balance_before, balance_after, in_transaction: state.inTransaction };
      },
    },

    db_list_ledger: {
      description: "List the changes to a customer's balance, oldest first. It shows whether an update landed.",
      effect: "read",
      input: z.object({ customer_id: customerId.optional(), ...pageInput }),
      output: z.object({ entries: z.array(movement), ...pageOutput }),
      handler(args, { state }) {
        const all = Object.values(state.current.tables._ledger ?? {});
        const entries = all.filter(({ customer_id }) => !args.customer_id || customer_id === args.customer_id);
        return paginate("entries", entries, args, state.pageSize);
      },
    },

    db_list_tables: {
      description: "List the tables and views, each with the statement that defines it.",
      effect: "read",
      output: z.object({ tables: z.array(z.object({ name: z.string(), sql: z.string() })) }),
      handler: (_args, { state }) => ({
        tables: Object.entries(state.current.schema)
          .filter(([name, sql]) => name !== "_ledger" && /^CREATE (TABLE|VIEW)/.test(sql))
          .map(([name, sql]) => ({ name, sql: sql.replace(/\s+/g, " ") })),
      }),
    },

    db_query: {
      description: "Run a SQL query that only reads.",
      effect: "read",
      input: statement,
      output: rows,
      handler: ({ sql, params }, { state }) => state.query(sql, params),
    },

    db_execute: {
      description: "Run SQL that changes data. Outside a transaction, each statement commits at once.",
      effect: "irreversible",
      input: statement.extend({ idempotency_key: idempotencyKey }),
      output: rows.extend({ rows_changed: z.int(), in_transaction }),
      idempotencyKey: "idempotency_key",
      handler: ({ sql, params = [] }, context) => ({
        ...context.state.execute(sql, params, context),
        in_transaction: context.state.inTransaction,
      }),
    },

    db_begin: transactionTool("BEGIN", "begun", "Start a transaction. One that is never committed is rolled back."),
    db_commit: transactionTool("COMMIT", "committed", "Commit the open transaction."),
    db_rollback: transactionTool("ROLLBACK", "rolled_back", "Discard everything done in the open transaction."),
  },
});
