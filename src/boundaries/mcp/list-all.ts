import { setTimeout as delay } from "node:timers/promises";
import { isObject, type JsonObject, textOf } from "../../core/json.ts";
import type { Link } from "./link.ts";
import { type Message, objectAt, ownRequest } from "./message.ts";

const MAX_PAGES = 1000;

/** Undefined if the server takes longer than that. */
export async function askWithin(link: Link, request: Message, milliseconds: number): Promise<Message | undefined> {
  const answered = new AbortController();
  const late = delay(milliseconds, undefined, { signal: answered.signal }).catch(() => undefined);
  return Promise.race([link.request(request), late]).finally(() => answered.abort());
}

/** Every page of a server's tools, prompts or resources. It stops at a cursor that repeats, and at a page that fails. */
export async function listAll(link: Link, what: string, params: JsonObject, pageMs: number): Promise<JsonObject[]> {
  const items = new Map<string, JsonObject>();
  const cursors = new Set<string>();
  let page = params;
  while (cursors.size < MAX_PAGES) {
    const reply = await askWithin(link, ownRequest(`${what}/list`, page), pageMs);
    const { [what]: listed, nextCursor: cursor } = objectAt(reply?.body, "result");
    for (const item of Array.isArray(listed) ? listed.filter(isObject) : [])
      items.set(textOf(item.uri ?? item.name), item);
    if (typeof cursor !== "string" || cursors.has(cursor)) break;
    cursors.add(cursor);
    page = { ...params, cursor };
  }
  return [...items.values()];
}
