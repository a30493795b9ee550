import { clip } from "../../core/text.ts";
import { Refusal } from "../refusal.ts";

const PADDING = /^(?:[\s;\uFEFF]|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$))*/;
const READS =
  /^((explain\s+(query\s+plan\s+)?)?(select|with|values)|pragma\s+(table_x?info|table_list|index_list|index_info|foreign_key_list))\b/i;
const WRITES = /^(insert|update|delete|replace|create|drop|alter|begin|commit|end|rollback|savepoint|release)\b/i;

/**
 * Whether the text holds another statement. It refuses one that could leave the database or change its settings, such
 * as ATTACH, VACUUM INTO and most PRAGMAs. This has to come first, because some PRAGMAs act as they are prepared.
 */
export function admitNext(sql: string, mayWrite: boolean): boolean {
  const next = sql.replace(PADDING, "");
  if (next === "") return false;
  if (READS.test(next) || (mayWrite && WRITES.test(next))) return true;
  const remedy = WRITES.test(next)
    ? "db_query only reads. Use db_execute"
    : "Use queries, changes to rows and tables, transactions, or PRAGMA table_info";
  throw new Refusal(400, `This statement isn't allowed: ${clip(next, 60)}. ${remedy}.`);
}
