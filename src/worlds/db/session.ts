import type { Database, SqlValue, Statement } from "sql.js";
import { InputError, messageOf } from "../../core/errors.ts";
import { type JsonObject, sameJson } from "../../core/json.ts";
import type { Effect } from "../../core/tool.ts";
import { Breakdown, Refusal } from "../refusal.ts";
import type { ToolContext } from "../spec.ts";
import { type Contents, changesBetween, readContents } from "./changes.ts";
import { SCHEMA, type Tables } from "./data.ts";
import { jsonRow, openDatabase, select, withDeadline } from "./sqlite.ts";
import { admitNext } from "./statements.ts";

export interface Rows {
  rows: JsonObject[];
  /** There were more rows than a page holds. */
  truncated: boolean;
}

type Caller = Pick<ToolContext<unknown>, "effect" | "unchanged" | "releaseKey" | "injected"> & Pick<Effect, "request">;

/** A statement whose changes wait for a commit. */
interface Pending {
  before: Contents;
  effects: Effect[];
  caller: Caller;
}

/** One trial's connection. A change is an effect only once it is committed. */
export class Session {
  committed: Contents;
  current: Contents;
  #pending: Pending[] = [];
  #broken?: Breakdown;
  readonly #inserted = new Set<string>();

  private constructor(
    private readonly database: Database,
    readonly pageSize: number,
  ) {
    this.committed = this.current = readContents(database);
  }

  static async open({ sql, page_size, ...tables }: Tables): Promise<Session> {
    const database = (await openDatabase()).run(`BEGIN; ${SCHEMA}`);
    for (const [table, rows] of Object.entries(tables)) {
      const idColumn = select(database, `PRAGMA table_info(${table})`)[0]?.name;
      for (const [id, row] of Object.entries(rows)) {
        const columns = [idColumn, ...Object.keys(row)];
        const values = [id, ...Object.values(row)] as SqlValue[];
        database.run(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => "?").join()})`, values);
      }
    }
    const session = new Session(database.run("COMMIT"), page_size);
    try {
      if (sql) session.execute(sql, [], { effect() {}, unchanged() {}, releaseKey() {}, injected: false });
      if (session.inTransaction) throw new Error("it leaves a transaction open.");
    } catch (error) {
      session.close();
      throw new InputError(`The sql in the state of the db world failed: ${messageOf(error)}`);
    }
    session.#inserted.clear();
    return session;
  }

  /** sql.js doesn't expose sqlite3_get_autocommit. */
  get inTransaction(): boolean {
    try {
      this.database.run("BEGIN; ROLLBACK");
      return false;
    } catch {
      return true;
    }
  }

  query(sql: string, params: SqlValue[] = []): Rows {
    if (this.#broken) throw this.#broken;
    this.database.run("PRAGMA query_only = ON");
    try {
      return this.#run(sql, params);
    } finally {
      if (!this.#broken) this.database.run("PRAGMA query_only = OFF");
    }
  }

  execute(sql: string, params: SqlValue[], caller: Caller): Rows & { rows_changed: number } {
    if (this.#broken) throw this.#broken;
    caller.unchanged();
    let rows_changed = 0;
    const rows = this.#run(sql, params, (statement) => {
      const changed = this.database.getRowsModified();
      if (this.#account(caller) && /^\W*(insert|update|delete|replace|with)/i.test(statement)) rows_changed += changed;
    });
    return { ...rows, rows_changed };
  }

  /** Whatever is uncommitted goes with it. */
  close(): void {
    if (!this.#broken) this.database.close();
  }

  #run(sql: string, params: SqlValue[], afterWrite?: (statement: string) => void): Rows {
    let [result, done] = [{ rows: [], truncated: false } as Rows, 0];
    try {
      withDeadline(() => {
        for (let rest = sql; admitNext(rest, afterWrite !== undefined); done++) {
          const statement = this.database.prepare(rest);
          const text = statement.getNormalizedSQL();
          rest = rest.slice(statement.getSQL().length);
          try {
            result = this.#collect(statement, params);
          } finally {
            statement.free();
            afterWrite?.(text);
          }
        }
      });
      return result;
    } catch (error) {
      if (error instanceof Breakdown) this.#broken = error;
      if (error instanceof Breakdown || (error instanceof Refusal && done === 0)) throw error;
      const earlier = done > 0 && afterWrite ? ` The statements before it, ${done} in all, have run.` : "";
      throw new Refusal(400, `SQL error: ${messageOf(error).replace(/\.$/, "")}.${earlier}`);
    }
  }

  #collect(statement: Statement, params: SqlValue[]): Rows {
    const rows: JsonObject[] = [];
    // In a script, only some of the statements may have placeholders.
    if (params.length > 0 && /[?:@$]/.test(statement.getSQL().replace(/'[^']*'/g, ""))) statement.bind(params);
    while (statement.step()) {
      if (rows.length === this.pageSize) return { rows, truncated: true };
      rows.push(jsonRow(statement.getAsObject()));
    }
    return { rows, truncated: false };
  }

  /** Notes what the last statement changed, and reports all that is pending if no transaction is open. */
  #account(caller: Caller): boolean {
    const before = this.current;
    this.current = readContents(this.database);
    const changed = !sameJson(before, this.current);
    // A rollback, whole or to a savepoint, shows as a return to earlier contents.
    const undoneFrom = this.#pending.findIndex((pending) => sameJson(pending.before, this.current));
    if (undoneFrom >= 0) for (const pending of this.#pending.splice(undoneFrom)) pending.caller.releaseKey();
    else if (changed) {
      this.#pending.push({ before, effects: changesBetween(before, this.current, this.#inserted), caller });
    }
    if (!this.inTransaction) {
      for (const pending of this.#pending.splice(0)) {
        // The agent's commit doesn't make a fault's delivery the agent's own, nor a fault's commit the reverse.
        const reporter = pending.caller.injected || caller.injected ? pending.caller : caller;
        for (const effect of pending.effects) reporter.effect({ ...effect, request: pending.caller.request });
      }
      this.committed = this.current;
    }
    return changed;
  }
}
