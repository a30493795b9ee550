import type { Item } from "./item.ts";
import type { Problems } from "./problems.ts";

const DECIMAL = /^[-+]?((0|[1-9]\d*(_\d{3})*)(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** A number, also where it is in quotes. `010` is none: YAML's versions read it as 8 and as 10. */
export function numberIn({ value, written }: Item): number | undefined {
  if (typeof value !== "number" && typeof value !== "string") return undefined;
  const text = (written ?? String(value)).trim();
  return DECIMAL.test(text) ? Number(text.replaceAll("_", "")) : undefined;
}

export function booleanIn({ value }: Item): boolean | undefined {
  if (typeof value !== "string") return typeof value === "boolean" ? value : undefined;
  if (/^(true|yes|on)$/i.test(value.trim())) return true;
  return /^(false|no|off)$/i.test(value.trim()) ? false : undefined;
}

/** Where text is wanted, an unquoted number or boolean stands for its own characters. */
export function textIn({ value, written }: Item): string | undefined {
  if (typeof value === "string") return value;
  return typeof value === "number" || typeof value === "boolean" ? (written ?? String(value)) : undefined;
}

export function checkNothingDropped(item: Item, problems: Problems): void {
  if (item.dropped === undefined) return;
  const whole = JSON.stringify(`${item.written} ${item.dropped}`.trim());
  const remedy = `Put the whole value in quotes: ${whole}. If it is a comment, give it a line of its own.`;
  problems.add(item, `YAML takes "${item.dropped}" for a comment and drops it. ${remedy}`);
}

/** Data that no schema describes, such as a tool's arguments. Only its spelling can tell a number from an id. */
export function freeData(item: Item, problems: Problems): unknown {
  const { value, written, entries, items } = item;
  if (items) return items.map((member) => freeData(member, problems));
  if (entries) return Object.fromEntries([...entries].map(([key, member]) => [key, freeData(member, problems)]));
  checkNothingDropped(item, problems);
  if (typeof value === "number") {
    const text = written ?? String(value);
    const tooLong = Number.isInteger(value) && !Number.isSafeInteger(value);
    if (/^[-+]?0[\dxo]|^\+\d{7}|^\d+e\d+$/i.test(text) || !Number.isFinite(value) || tooLong) {
      const reading = tooLong ? "is too long for a number to keep every digit" : `would be read as the number ${value}`;
      problems.add(item, `${text} ${reading}. Put it in quotes, "${text}", or write a plain number.`);
    }
  } else if (value !== null && typeof value !== "string" && typeof value !== "boolean") {
    problems.add(item, "This is not plain data. Give text, a number, true or false, a list or a map.");
  }
  return value;
}
