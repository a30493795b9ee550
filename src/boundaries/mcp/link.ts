import type { IncomingHttpHeaders } from "node:http";
import type { ToolHost } from "../../core/tool.ts";
import type { Message } from "./message.ts";

/** The way back to the client for one request. */
export interface Channel {
  /** Sends a message ahead of the reply. False if the client can't receive it. */
  send(message: Message): boolean;
  reply(message: Message): void;
  /** Sends bytes that are no message, in place of the reply. Where clients skip such bytes, `deadline` follows them. */
  garble(text: string, deadline?: Message): void;
  /** Breaks the connection. */
  drop(): void;
  /** Set where the request came over HTTP. */
  headers?: IncomingHttpHeaders;
}

/** The way to the client for what belongs to no request. */
export interface Client {
  send(message: Message): void;
  /** A line that is no message. */
  noise(line: Buffer): void;
  /** The server has gone. */
  close(): void;
}

/** One client's connection to a server. */
export interface Link {
  /** Never rejects: a server that fails gives an `undelivered` error. What precedes the reply goes to `channel`. */
  request(message: Message, channel?: Channel): Promise<Message>;
  /** A notification, or a reply to one of the server's requests. */
  send(message: Message): void;
  noise?(line: Buffer): void;
  close(): void;
}

export interface Upstream {
  /** Set where the tools are answered inside the runner. */
  host?: ToolHost;
  /** A modern call to it repeats some arguments in headers, and the tool's schema says which. */
  mirrorsArguments?: boolean;
  connect(client: Client): Link;
}

export interface RealUpstream extends Upstream {
  /** Whether it can be asked something without being started again. */
  readonly available: boolean;
  /** Ends it, and reports a harness error if it never worked. */
  close(): Promise<void>;
}
