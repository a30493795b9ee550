import { createRequire } from "node:module";
import { createContext, Script } from "node:vm";
import type { Database, SqlJsStatic, SqlValue } from "sql.js";
import type { JsonObject } from "../../core/json.ts";
import { Breakdown } from "../refusal.ts";

const DEADLINE_MS = 5000;
const LIMITS = "PRAGMA temp_store = MEMORY; PRAGMA max_page_count = 2048; PRAGMA hard_heap_limit = 268435456;";

let loading: Promise<SqlJsStatic> | undefined;
let watched: { run?: () => unknown } | undefined;

/** SQLite compiled to WebAssembly. It has no binding to the host's files. */
export async function openDatabase(): Promise<Database> {
  if (!loading) {
    const require = createRequire(import.meta.url);
    // The module keeps its one instance, so a fresh instance needs a fresh module.
    delete require.cache[require.resolve("sql.js")];
    loading = (require("sql.js") as () => Promise<SqlJsStatic>)();
  }
  const { Database } = await loading;
  return new Database().run(LIMITS);
}

/** SQLite runs on the runner's own thread, where an endless query would stop every trial and every deadline. */
export function withDeadline<Result>(run: () => Result): Result {
  watched ??= createContext({});
  watched.run = run;
  try {
    return new Script("run()").runInContext(watched, { timeout: DEADLINE_MS }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    // It was cut off at an arbitrary point, so later trials get an instance of their own.
    loading = undefined;
    throw new Breakdown(`a statement ran for ${DEADLINE_MS / 1000} seconds, and the db world stopped it`);
  } finally {
    watched.run = undefined;
  }
}

export function jsonRow(row: Record<string, SqlValue>): JsonObject {
  const plain = (value: SqlValue): string | number | null =>
    value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value;
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, plain(value)]));
}

export function select(database: Database, sql: string, params: SqlValue[] = []): JsonObject[] {
  const rows: JsonObject[] = [];
  database.each(
    sql,
    params,
    (row) => void rows.push(jsonRow(row)),
    () => {},
  );
  return rows;
}
