// What an agent starts in place of a stdio server: relay.cjs ADDRESS TOKEN SERVER [COMMAND...]
// It runs once or twice a trial and sees every call, so it loads only built-ins, parses nothing, and avoids streams.
import { writeSync } from "node:fs";
import { connect, type OnReadOpts, Socket, type SocketConstructorOpts } from "node:net";
import { directWriter } from "./direct-writer.ts";

function reading(onData: (bytes: Buffer) => void): OnReadOpts {
  const buffer = Buffer.allocUnsafeSlow(256 * 1024);
  return {
    buffer,
    callback(length) {
      onData(buffer.subarray(0, length));
      return true;
    },
  };
}

function readInput(onData: (bytes: Buffer) => void): NodeJS.ReadableStream {
  try {
    return new Socket({ fd: 0, readable: true, writable: false, onread: reading(onData) } as SocketConstructorOpts);
  } catch {
    // A file or a terminal is no socket.
    return process.stdin.on("data", onData);
  }
}

const [address = "", token, server, ...command] = process.argv.slice(2);
const launch = command.length > 0 ? { command, cwd: process.cwd(), env: process.env } : undefined;
let stdout: NodeJS.WriteStream | undefined;
const print = directWriter(1, () => (stdout ??= process.stdout.on("error", () => process.exit())));
const where = /^\d+$/.test(address) ? { port: Number(address), host: "127.0.0.1", noDelay: true } : { path: address };

const socket = connect({ ...where, onread: reading(print) }, () => {
  const send = directWriter(socket);
  send(Buffer.from(`${JSON.stringify({ token, server, launch })}\n`));
  // A closed socket means that the client has gone. This line means that it has only stopped writing.
  readInput(send)
    .on("end", () => send(Buffer.from("\0\n")))
    .on("error", () => process.exit());
});
socket.on("close", () => (stdout ? stdout.write("", () => process.exit()) : process.exit()));
socket.on("error", (error: NodeJS.ErrnoException) => {
  if (error.syscall !== "connect") return;
  writeSync(2, `misfire: can't reach the trial (${error.code}). This server entry works only while its trial runs.\n`);
  process.exitCode = 2;
});
