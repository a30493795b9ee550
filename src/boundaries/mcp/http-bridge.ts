import type { OutgoingHttpHeaders } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { textOf } from "../../core/json.ts";
import { EVENT_STREAM } from "./http-channel.ts";
import { type Bookmark, isEventStream, readReply } from "./http-exchange.ts";
import { headersFor } from "./http-headers.ts";
import type { Remote, StreamPart } from "./http-remote.ts";
import type { Channel, Client, Link } from "./link.ts";
import { idKey, isModern, isReply, type Message, objectAt, paramsOf, undelivered } from "./message.ts";

const RESUME_AFTER_MS = 250;
const FAREWELL_MS = 1000;

/** A stdio client's connection to an HTTP server. It does what that client's own HTTP transport would. */
export class HttpBridge implements Link {
  readonly #session: OutgoingHttpHeaders = {};
  readonly #cancellable = new Map<string, AbortController>();
  /** HTTP keeps no order, so a request waits for the handshake and the notifications before it. */
  #gate: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly remote: Remote,
    private readonly client: Client,
  ) {}

  request(message: Message, channel?: Channel): Promise<Message> {
    const cancel = new AbortController();
    if (isModern(message)) this.#cancellable.set(idKey(message), cancel);
    const reply = this.#gate
      .then(() => this.#exchange(message, cancel.signal, channel))
      .catch((error: unknown) =>
        // Whether such a call landed is unknown, so it is left open.
        cancel.signal.aborted || this.remote.closed
          ? new Promise<never>(() => {})
          : undelivered(message, this.remote.failed(error)),
      )
      .finally(() => this.#cancellable.delete(idKey(message)));
    if (message.body.method === "initialize") this.#gate = reply;
    return reply;
  }

  send(message: Message): void {
    const { method } = message.body;
    const key = method === "notifications/cancelled" && idKey(message, paramsOf(message).requestId ?? null);
    const cancel = key && this.#cancellable.get(key);
    if (cancel) cancel.abort();
    else if (isReply(message)) void this.#post(message);
    else this.#gate = this.#gate.then(() => this.#post(message));
  }

  /** The session lasts until `end`, so that calls in flight can finish. */
  close(): void {}

  async end(): Promise<void> {
    if (!this.#session["mcp-session-id"]) return;
    const call = { method: "DELETE", headers: this.#session, signal: AbortSignal.timeout(FAREWELL_MS) };
    (await this.remote.open(call).catch(() => undefined))?.resume();
  }

  async #exchange(request: Message, signal: AbortSignal, channel?: Channel): Promise<Message> {
    const opening = request.body.method === "initialize";
    const tools = this.remote.engine.tools.filter(({ server }) => server === this.remote.name);
    const headers = headersFor(request, opening ? {} : this.#session, tools);
    const response = await this.remote.open({ method: "POST", headers, body: request.bytes, signal });
    const id = response.headers["mcp-session-id"];
    if (opening && id) this.#session["mcp-session-id"] = id;
    const pass = ({ messages }: StreamPart): void => {
      for (const message of messages) channel?.send(message);
    };
    let reply = await readReply(this.remote, request, response, pass);
    while ("lastEventId" in reply) reply = await this.#resume(request, reply, pass);
    const version = objectAt(reply.body, "result").protocolVersion;
    if (opening && version) this.#session["mcp-protocol-version"] = textOf(version);
    return reply;
  }

  /** This fetches a reply that the server already owes. It doesn't repeat the request. */
  async #resume(request: Message, mark: Bookmark, pass: (part: StreamPart) => void): Promise<Message | Bookmark> {
    await delay(mark.retryMs ?? RESUME_AFTER_MS, undefined, { ref: false });
    if (this.remote.closed) throw new Error("the trial is over");
    const headers = { ...this.#session, accept: EVENT_STREAM, "last-event-id": mark.lastEventId };
    return readReply(this.remote, request, await this.remote.open({ method: "GET", headers }), pass);
  }

  async #post(message: Message): Promise<void> {
    await this.remote.post({ method: "POST", headers: headersFor(message, this.#session, []), body: message.bytes });
    if (message.body.method === "notifications/initialized") void this.#listen();
  }

  /** The stream for messages that belong to no request. A server need not offer one. */
  async #listen(): Promise<void> {
    try {
      const response = await this.remote.open({ method: "GET", headers: { ...this.#session, accept: EVENT_STREAM } });
      if (!isEventStream(response)) return void response.resume();
      await this.remote.readEvents(response, ({ messages }) => {
        for (const message of messages) this.client.send(message);
      });
    } catch {}
  }
}
