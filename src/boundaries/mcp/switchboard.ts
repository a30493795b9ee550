import { type JsonObject, sameJson } from "../../core/json.ts";
import type { Channel, Client } from "./link.ts";
import {
  compose,
  freshId,
  idKey,
  isReply,
  isRequest,
  META,
  type Message,
  metaOf,
  paramsOf,
  readdress,
  undelivered,
} from "./message.ts";

interface Pending {
  client: Client;
  request: Message;
  channel?: Channel;
  resolve(reply: Message): void;
}

const SUBSCRIPTION = `${META}subscriptionId`;
const MAX_HELD = 1000;

/** Lets several clients share one stream of messages. An id is rewritten only while another request is using it. */
export class Switchboard {
  readonly #clients = new Set<Client>();
  /** By the id that the server saw, oldest first. */
  readonly #pending = new Map<string, Pending>();
  /** What the server said before anyone was listening. */
  #held?: ((client: Client) => void)[] = [];

  get busy(): boolean {
    return this.#pending.size > 0;
  }

  join(client: Client): void {
    this.#clients.add(client);
    for (const deliver of this.#held ?? []) deliver(client);
    this.#held = undefined;
  }

  leave(client: Client): void {
    this.#clients.delete(client);
  }

  /** Returns the request as the server is to get it. */
  place(pending: Pending): Message {
    const { request } = pending;
    const sent = this.#pending.has(idKey(request)) ? compose({ ...request.body, id: freshId() }, request.big) : request;
    this.#pending.set(idKey(sent), pending);
    return sent;
  }

  /** A cancellation must name the id that the server saw, and never another client's request. */
  translate(client: Client, message: Message): Message | undefined {
    if (message.body.method !== "notifications/cancelled") return message;
    const key = idKey(message, paramsOf(message).requestId ?? null);
    const own = [...this.#pending].findLast(([, open]) => open.client === client && idKey(open.request) === key);
    if (!own) return this.#pending.has(key) ? undefined : message;
    return own[0] === key ? message : withParams(message, { requestId: JSON.parse(own[0]) });
  }

  route(message: Message): void {
    if (isReply(message)) return void this.#settle(message);
    const subscription = metaOf(message)[SUBSCRIPTION];
    const listener = subscription === undefined ? undefined : this.#pending.get(idKey(message, subscription));
    if (listener) {
      const { id = null } = listener.request.body;
      const _meta = { ...metaOf(message), [SUBSCRIPTION]: id };
      return void listener.channel?.send(sameJson(id, subscription) ? message : withParams(message, { _meta }));
    }
    if (this.#causeOf(message)?.channel?.send(message)) return;
    const latest = [...this.#clients].at(-1);
    if (latest && isRequest(message)) latest.send(message);
    else this.broadcast((client) => client.send(message));
  }

  broadcast(deliver: (client: Client) => void): void {
    if (this.#held && this.#held.length < MAX_HELD) this.#held.push(deliver);
    for (const client of this.#clients) deliver(client);
  }

  failAll(why: string): void {
    for (const { request, resolve } of this.#pending.values()) resolve(undelivered(request, why));
    this.#pending.clear();
  }

  hangUp(): void {
    this.#held &&= [];
    for (const client of [...this.#clients]) client.close();
    this.#clients.clear();
  }

  #settle(reply: Message): void {
    const key = idKey(reply);
    const pending = this.#pending.get(key);
    this.#pending.delete(key);
    if (pending) pending.resolve(readdress(reply, pending.request));
    else [...this.#clients].at(-1)?.send(reply);
  }

  /** stdio doesn't say which request a message belongs to. Short of a progress token, the newest is the best guess. */
  #causeOf(message: Message): Pending | undefined {
    const open = [...this.#pending.values()].filter(
      ({ request, channel, client }) =>
        channel && this.#clients.has(client) && request.body.method !== "subscriptions/listen",
    );
    const { progressToken } = paramsOf(message);
    if (progressToken !== undefined) {
      return open.findLast(({ request }) => sameJson(metaOf(request).progressToken, progressToken));
    }
    const forEveryone = /\/(list_changed|updated)$/.test(String(message.body.method));
    return forEveryone && this.#clients.size > 1 ? undefined : open.at(-1);
  }
}

function withParams(message: Message, params: JsonObject): Message {
  return compose({ ...message.body, params: { ...paramsOf(message), ...params } }, message.big);
}
