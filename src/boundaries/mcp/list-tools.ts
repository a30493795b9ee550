import { setTimeout as delay } from "node:timers/promises";
import type { Json, JsonObject } from "../../core/json.ts";
import type { Link } from "./link.ts";
import { type Message, objectAt, ownRequest } from "./message.ts";

const MAX_PAGES = 1000;

/** Undefined if the server takes longer than that. */
export async function askWithin(link: Link, request: Message, milliseconds: number): Promise<Message | undefined> {
  const answered = new AbortController();
  const late = delay(milliseconds, undefined, { signal: answered.signal }).catch(() => undefined);
  return Promise.race([link.request(request), late]).finally(() => answered.abort());
}

/** Every page of a server's tools. It stops at a cursor that repeats, and at a page that fails. */
export async function listAllTools(link: Link, params: JsonObject, pageMs: number): Promise<{ tools: Json[] }> {
  const tools: Json[] = [];
  const cursors = new Set<string>();
  let page = params;
  while (cursors.size < MAX_PAGES) {
    const reply = await askWithin(link, ownRequest("tools/list", page), pageMs);
    const { tools: listed, nextCursor: cursor } = objectAt(reply?.body, "result");
    if (Array.isArray(listed)) tools.push(...listed);
    if (typeof cursor !== "string" || cursors.has(cursor)) break;
    cursors.add(cursor);
    page = { ...params, cursor };
  }
  return { tools };
}
