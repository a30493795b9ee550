import type { IncomingHttpHeaders, OutgoingHttpHeaders } from "node:http";
import type { Http2ServerRequest, Http2ServerResponse } from "node:http2";
import type { Readable, Transform, Writable } from "node:stream";
import { brotliDecompressSync, createBrotliDecompress, createUnzip, unzipSync } from "node:zlib";
import { type Json, parseJson } from "../../core/json.ts";

/** What HTTP/1.1 and HTTP/2 have in common. */
export type Request = Readable & { method?: string; url?: string; headers: IncomingHttpHeaders };
export type Response = Writable & {
  headersSent: boolean;
  flushHeaders?(): void;
  writeHead(status: number, headers: OutgoingHttpHeaders): unknown;
};

const HOP_BY_HOP =
  /^(:|(connection|keep-alive|proxy-[\w-]+|te|trailer|transfer-encoding|upgrade|http2-settings|expect|host|content-length|x-misfire-parent)$)/;
const HTTP2_INTERNAL_ERROR = 2;

export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const kept: IncomingHttpHeaders = {};
  for (const name in headers) if (!HOP_BY_HOP.test(name)) kept[name] = headers[name];
  return kept;
}

export function readBody(source: Readable | Http2ServerRequest): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    source.on("data", (part: Buffer) => parts.push(part));
    source.on("end", () => resolve(parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts)));
    source.on("error", reject);
  });
}

/** Undefined where the body is not JSON, or is compressed in a way that can't be undone here. */
export function jsonBody(bytes: Buffer, headers: IncomingHttpHeaders): Json | undefined {
  const encoding = headers["content-encoding"] ?? "identity";
  try {
    const plain = encoding === "identity" ? bytes : encoding === "br" ? brotliDecompressSync(bytes) : unzipSync(bytes);
    return parseJson(plain.toString().replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

export function decompressor({
  "content-encoding": encoding = "identity",
}: IncomingHttpHeaders): Transform | undefined {
  return encoding === "identity" ? undefined : encoding === "br" ? createBrotliDecompress() : createUnzip();
}

export function send(response: Response, status: number, headers: OutgoingHttpHeaders, body: Buffer | string): void {
  headers["content-length"] = Buffer.byteLength(body);
  response.writeHead(status, headers);
  response.end(body);
}

export function sendJson(response: Response, status: number, body: Json, headers?: OutgoingHttpHeaders): void {
  send(response, status, { "content-type": "application/json", ...headers }, JSON.stringify(body));
}

/** Breaks the connection, after what was written has left. */
export function reset(response: Response): void {
  const { stream, socket } = response as Partial<Http2ServerResponse>;
  if (stream?.headersSent) stream.write("", () => stream.destroy(new Error("reset")));
  else if (stream) stream.close(HTTP2_INTERNAL_ERROR);
  else socket?.end(() => socket.destroy());
}
