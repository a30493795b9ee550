import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { isObject, parseJson } from "../../core/json.ts";
import { directWriter } from "./direct-writer.ts";
import type { Interceptor } from "./interceptor.ts";
import { splitLines } from "./lines.ts";
import { CODES, errorFor } from "./message.ts";
import { type StdioClient, serveStdio } from "./stdio-front.ts";

/** How the agent tried to start a server that was caught through PATH. */
export interface Launch {
  command: string[];
  cwd: string;
  env: Record<string, string>;
}

/** A relay's first line. */
export interface Greeting {
  token: string;
  server: string;
  launch?: Launch;
}

export interface RelayServer {
  /** A socket's path, or a loopback port. */
  address: string;
  close(): void;
}

const MAX_GREETING_BYTES = 4 * 1024 * 1024;
const MAX_SOCKET_PATH = 100;
const END_OF_INPUT = 0;

/** Accepts relays. `admit` checks the token and picks the server. */
export async function listenForRelays(
  path: string,
  admit: (greeting: Greeting) => Interceptor | undefined,
): Promise<RelayServer> {
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
    greet(socket, admit);
  });
  const local = process.platform !== "win32" && Buffer.byteLength(path) <= MAX_SOCKET_PATH;
  await once(local ? listener.listen(path) : listener.listen(0, "127.0.0.1"), "listening");
  return {
    address: local ? path : String((listener.address() as AddressInfo).port),
    close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

function greet(socket: Socket, admit: (greeting: Greeting) => Interceptor | undefined): void {
  let received = Buffer.alloc(0);
  socket.on("data", function onData(chunk: Buffer) {
    received = Buffer.concat([received, chunk]);
    const end = received.indexOf("\n");
    if (end < 0 && received.length <= MAX_GREETING_BYTES) return;
    socket.off("data", onData);
    const greeting = parseJson(received.toString("utf8", 0, end));
    const server = isObject(greeting) && typeof greeting.token === "string" && admit(greeting as unknown as Greeting);
    if (server) return attach(socket, server, received.subarray(end + 1));
    const refusal = errorFor(undefined, CODES.invalidRequest, "Misfire refused this token or server name.");
    socket.end(`${refusal.bytes}\n`);
  });
}

function attach(socket: Socket, server: Interceptor, first: Buffer): void {
  const client: StdioClient = serveStdio(server, { write: directWriter(socket), end: () => socket.end() });
  const onLine = (line: Buffer): void => {
    const last = line.at(-1) === END_OF_INPUT;
    if (!last || line.length > 1) client.line(last ? line.subarray(0, -1) : line);
    if (last) client.inputEnded();
  };
  const lines = splitLines(server.setup.maxMessageBytes, onLine, client.overflow);
  socket.on("data", lines.push).on("close", client.gone);
  lines.push(first);
}
