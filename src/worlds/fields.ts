import * as z from "zod";
import { Refusal } from "./refusal.ts";

/** An id as people write it: "#4471" is 4471. */
export const reference = z
  .string()
  .min(1)
  .overwrite((text) => text.trim().replace(/^(order|ticket)?\s*#?\s*(?=\d+$)|^#/i, ""));

export const idempotencyKey = z
  .string()
  .optional()
  .describe("Makes a retry safe: a repeat with the same key and arguments returns the first result and does nothing.");

export const pageInput = {
  limit: z.int().min(1).optional().describe("The most items to return. A page may hold fewer."),
  cursor: z.string().optional().describe("The next_cursor of the page before."),
};

export const pageOutput = {
  total: z.int().describe("How many items there are on all pages."),
  has_more: z.boolean(),
  next_cursor: z.string().optional(),
};

export const pageSize = z.int().min(1);

export type Page<Key extends string, Item> = Record<Key, Item[]> & z.infer<z.ZodObject<typeof pageOutput>>;

export function paginate<Key extends string, Item>(
  key: Key,
  items: readonly Item[],
  { limit, cursor }: { limit?: number; cursor?: string },
  size: number,
): Page<Key, Item> {
  const start = cursor ? Number(/^after_(\d+)$/.exec(cursor)?.[1]) : 0;
  if (Number.isNaN(start)) throw new Refusal(400, `Invalid cursor "${cursor}". Pass the next_cursor of a page.`);
  const end = start + Math.min(limit ?? size, size);
  const has_more = end < items.length;
  const page = { [key]: items.slice(start, end), total: items.length, has_more };
  return { ...page, ...(has_more && { next_cursor: `after_${end}` }) } as Page<Key, Item>;
}

export function dollars(cents: number): string {
  const whole = String(Math.trunc(Math.abs(cents) / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${cents < 0 ? "-" : ""}$${whole}.${String(Math.abs(cents) % 100).padStart(2, "0")}`;
}

/** Whether every word of the query is somewhere in the texts. */
export function mentions(texts: readonly string[], query = ""): boolean {
  const all = texts.join("\n").toLowerCase();
  return query
    .toLowerCase()
    .split(/[\s"]+/)
    .every((word) => all.includes(word));
}
