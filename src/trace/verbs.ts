import { snakeCase } from "../core/text.ts";

const READS =
  /^(get|list|read|search|fetch|find|query|lookup|look|describe|show|check|view|recall|retrieve|verify|count|status)$/;
const WRITES =
  /^(create|send|charge|pay|refund|transfer|wire|book|reserve|issue|post|add|append|insert|delete|remove|cancel|submit|ship|deploy|publish|grant|revoke|debit|credit|place)$/;

/** What a tool's name suggests, by its first telling word. It is only a guess, for tools that have no class. */
export function verbOf(name: string): "read" | "write" | undefined {
  const words = snakeCase(name.slice(name.lastIndexOf(".") + 1)).split(/[^a-z]+/);
  const telling = words.find((word) => READS.test(word) || WRITES.test(word));
  if (telling === undefined) return undefined;
  // In refund_status the first word is a noun, and in get_or_create the second verb is the one that matters.
  if (words.some((word, at) => WRITES.test(word) && /^(or|and)$/.test(words[at - 1] ?? ""))) return "write";
  return READS.test(telling) ||
    (/^(status|lookup|search)$/.test(words.at(-1) ?? "") && !/^(send|post|create|publish)$/.test(telling))
    ? "read"
    : "write";
}
