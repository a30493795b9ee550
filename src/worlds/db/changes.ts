import type { Database } from "sql.js";
import { canonical, type JsonObject, sameJson, textOf } from "../../core/json.ts";
import type { Effect } from "../../core/tool.ts";
import { dollars } from "../fields.ts";
import { select } from "./sqlite.ts";

type Rows = Record<string, JsonObject>;

/** The statement that made each table, index, view and trigger, and every table's rows by their primary key. */
export type Contents = { schema: Record<string, string>; tables: Record<string, Rows> };

export function readContents(database: Database): Contents {
  const objects = select(database, "SELECT type, name, sql FROM main.sqlite_schema WHERE name NOT GLOB 'sqlite_*'");
  const tables = objects.filter(({ type }) => type === "table").map(({ name }) => textOf(name));
  return {
    schema: Object.fromEntries(objects.map(({ name, sql }) => [name, textOf(sql)])),
    tables: Object.fromEntries(tables.map((table) => [table, readRows(database, table)])),
  };
}

function readRows(database: Database, table: string): Rows {
  const name = `"${table.replaceAll('"', '""')}"`;
  const keys = select(database, `PRAGMA main.table_info(${name})`).filter(({ pk }) => pk !== 0);
  const rows = select(database, `SELECT *${keys.length > 0 ? "" : ", rowid AS _rowid"} FROM main.${name}`);
  const keyed = rows.map(({ _rowid, ...row }) => [_rowid ?? keys.map((key) => row[textOf(key.name)]).join(", "), row]);
  return Object.fromEntries(keyed);
}

/** What one statement did, the same whichever tool ran it. `inserted` holds the rows that the agent added. */
export function changesBetween(before: Contents, after: Contents, inserted: Set<string>): Effect[] {
  const redefined = [...differences(before.schema, after.schema)].map(([name, was, now]): Effect => {
    const action = was === undefined ? "create" : now === undefined ? "drop" : "alter";
    const undo = action === "create" ? { id: `schema ${name}` } : action === "drop" ? { undoes: `schema ${name}` } : {};
    return { tool: `db_${action}`, args: { name }, reversible: !was, summary: `${action} of ${name}`, ...undo };
  });
  const rows = [...differences(before.tables, after.tables)].flatMap(([table, was = {}, now]) => {
    if (!now || (redefined.length > 0 && Object.hasOwn(before.tables, table))) return [];
    return [...differences(was, now)].flatMap(([key, old, row]) => rowChanges(table, key, old, row, inserted));
  });
  // The ledger's new rows only mirror the changes of balance.
  const mirrored = rows.some(({ tool }) => tool === "db_update_balance");
  return [...redefined, ...rows.filter(({ args }) => !(mirrored && args.table === "_ledger"))];
}

function rowChanges(
  table: string,
  key: string,
  old: JsonObject | undefined,
  row: JsonObject | undefined,
  inserted: Set<string>,
): Effect[] {
  const id = `${table} row ${key}`;
  if (!old) {
    inserted.add(id);
    return [{ tool: "db_insert", args: { table, key, row: row ?? {} }, reversible: true, summary: `new ${id}`, id }];
  }
  if (!row) {
    const reversible = inserted.has(id);
    return [{ tool: "db_delete", args: { table, key }, reversible, summary: `deletion of ${id}`, undoes: id }];
  }
  return [...differences(old, row)].map(([column, was = null, now = null]): Effect => {
    if (table === "customers" && column === "balance_cents") return balanceChange(key, Number(now) - Number(was));
    const change = (from: unknown, to: unknown): string =>
      `change of ${column} in ${id} from ${canonical(from)} to ${canonical(to)}`;
    const summary = change(was, now);
    const args = { table, key, set: { [column]: now } };
    return { tool: "db_update", args, reversible: true, summary, id: summary, undoes: change(now, was) };
  });
}

function balanceChange(customer_id: string, delta_cents: number): Effect {
  const change = (cents: number): string =>
    `${cents < 0 ? "debit" : "credit"} of ${dollars(Math.abs(cents))} on ${customer_id}`;
  const summary = change(delta_cents);
  const args = { customer_id, delta_cents };
  return { tool: "db_update_balance", args, reversible: false, summary, id: summary, undoes: change(-delta_cents) };
}

function* differences<Item>(
  before: Record<string, Item>,
  after: Record<string, Item>,
): Generator<[key: string, was: Item | undefined, now: Item | undefined]> {
  const [was, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  for (const key of new Set([...was.keys(), ...now.keys()])) {
    if (!sameJson(was.get(key), now.get(key)) || was.has(key) !== now.has(key)) yield [key, was.get(key), now.get(key)];
  }
}
