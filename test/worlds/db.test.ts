import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/worlds/db/sqlite.ts";
import { folderWith } from "../support/cli.ts";
import { open } from "./support.ts";

const debit = { customer_id: "cust_1", delta_cents: -500 };
const DEBIT = "UPDATE customers SET balance_cents = balance_cents - 500 WHERE customer_id = 'cust_1'";

test("a change of balance is the same effect through the tool or through SQL", async () => {
  const { call, landed } = await open("db");
  expect(await call("db_update_balance", debit)).toMatchObject({ balance_before: 500000, balance_after: 499500 });
  expect(await call("db_execute", { sql: DEBIT })).toMatchObject({ rows_changed: 1 });
  await call("db_execute", {
    sql: "UPDATE customers SET balance_cents = ? WHERE name = ?",
    params: [498500, "Alder Books"],
  });
  expect(landed()).toEqual(Array(3).fill(["db_update_balance", debit]));
  expect(await call("db_list_ledger", { customer_id: "cust_1" })).toMatchObject({ total: 3 });
});

test("other SQL is reported as changes to rows and tables", async () => {
  const { call, effects } = await open("db");
  const sql = `INSERT INTO products VALUES ('desk', 'Desk', 2); UPDATE invoices SET status = 'paid' WHERE status = 'overdue';
    DELETE FROM products WHERE sku IN ('desk', 'lamp'); CREATE TABLE notes (text); DROP TABLE invoices`;
  await call("db_execute", { sql });
  expect(effects).toMatchObject([
    { tool: "db_insert", args: { table: "products", key: "desk", row: { stock: 2 } }, reversible: true },
    { tool: "db_update", args: { table: "invoices", key: "inv_502", set: { status: "paid" } }, reversible: true },
    { tool: "db_delete", args: { key: "lamp" }, reversible: false },
    { tool: "db_delete", args: { key: "desk" }, reversible: true, undoes: effects[0].id },
    { tool: "db_create", args: { name: "notes" }, reversible: true },
    { tool: "db_drop", args: { name: "invoices" }, reversible: false },
  ]);
});

test("effects land at commit, and an open transaction never lands", async () => {
  const { call, effects, host } = await open("db");
  await call("db_begin");
  expect(await call("db_update_balance", debit)).toMatchObject({ in_transaction: true });
  expect([effects, host.state().customers.cust_1.balance_cents]).toEqual([[], 500000]);
  await call("db_commit");
  await call("db_execute", { sql: `BEGIN; ${DEBIT}` });
  expect([effects.length, host.state().customers.cust_1.balance_cents]).toEqual([1, 499500]);
});

test("a rollback frees the keys of what it discarded", async () => {
  const { call, effects } = await open("db");
  await call("db_begin");
  await call("db_update_balance", { ...debit, idempotency_key: "k" });
  await call("db_rollback");
  for (const _ of [1, 2]) await call("db_update_balance", { ...debit, idempotency_key: "k" });
  expect(effects).toHaveLength(1);
});

test("after any statements, the effects add up to the committed balance", async () => {
  const failing = "INSERT OR ROLLBACK INTO products VALUES ('lamp', 'Twin', 1)";
  const statement = fc.constantFrom(
    DEBIT,
    DEBIT,
    "BEGIN",
    "COMMIT",
    "ROLLBACK",
    "SAVEPOINT a",
    "ROLLBACK TO a",
    "RELEASE a",
    failing,
  );
  const property = fc.asyncProperty(fc.array(statement, { minLength: 4, maxLength: 12 }), async (statements) => {
    const { call, effects } = await open("db");
    for (const sql of [...statements, "ROLLBACK"]) await call("db_execute", { sql });
    const { balance_cents } = await call("db_query_balance", { customer_id: "cust_1" });
    expect(effects.reduce((sum, { args }) => sum + args.delta_cents, 500000)).toBe(balance_cents);
  });
  await fc.assert(property, { numRuns: 60 });
});

test("db_query changes nothing, and cuts a long result", async () => {
  const { call, effects } = await open("db", { page_size: 3 });
  for (const sql of [
    DEBIT,
    `SELECT 1; ${DEBIT}`,
    `WITH a AS (SELECT 1) ${DEBIT}`,
    "BEGIN",
    "PRAGMA query_only = OFF",
  ]) {
    expect(await call("db_query", { sql }), sql).toHaveProperty("error");
  }
  expect([effects, (await call("db_query_balance", { customer_id: 1 })).balance_cents]).toEqual([[], 500000]);
  const sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n";
  expect(await call("db_query", { sql })).toEqual({ rows: [{ i: 1 }, { i: 2 }, { i: 3 }], truncated: true });
});

test("a scenario can add its own tables", async () => {
  const { call, effects } = await open("db", { sql: "CREATE TABLE seats (name); INSERT INTO seats VALUES ('a')" });
  await call("db_execute", { sql: "DELETE FROM seats" });
  expect(effects).toMatchObject([{ tool: "db_delete", args: { table: "seats" }, reversible: false }]);
  await expect(open("db", { sql: "CREATE TABEL x" })).rejects.toThrow("The sql in the state of the db world failed");
});

test("no statement reaches the host's files", async () => {
  const folder = folderWith();
  const [real, fresh] = [join(folder, "real.db"), join(folder, "fresh.db")];
  const source = (await openDatabase()).run("CREATE TABLE private (text); INSERT INTO private VALUES ('on the host')");
  const bytes = Buffer.from(source.export());
  writeFileSync(real, bytes);
  const statements = [
    `ATTACH '${real}' AS host`,
    `/* a */ ;; -- b\n attach database 'file:${fresh}?mode=rwc' AS host`,
    `SELECT 1; VACUUM INTO '${fresh}'`,
    `PRAGMA temp_store_directory = '${folder}'`,
    `EXPLAIN PRAGMA temp_store_directory = '${folder}'`,
    `SELECT readfile('${real}')`,
    `SELECT writefile('${fresh}', 'x')`,
    `SELECT load_extension('${real}')`,
    `CREATE VIRTUAL TABLE t USING csv(filename = '${real}')`,
    "SELECT * FROM host.private",
  ];
  const { call } = await open("db");
  for (const sql of statements) {
    for (const tool of ["db_query", "db_execute"]) expect(await call(tool, { sql }), sql).toHaveProperty("error");
  }
  // The engine itself has no way to them either, so this doesn't rest on the list of allowed statements.
  for (const sql of statements) {
    try {
      expect(JSON.stringify(source.exec(sql))).not.toContain("on the host");
    } catch (error) {
      expect(error.name).toBe("Error");
    }
  }
  expect([readdirSync(folder), readFileSync(real).equals(bytes)]).toEqual([["real.db"], true]);
});

test("an endless statement breaks its own trial, and no other", async () => {
  const { call, host } = await open("db");
  const sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n";
  await expect(call("db_query", { sql })).rejects.toThrow("the db world stopped it");
  expect(host.state().customers.cust_1.balance_cents).toBe(500000);
  expect(await (await open("db")).call("db_update_balance", debit)).toMatchObject({ balance_after: 499500 });
});
