// What an agent starts in place of a stdio server: relay.cjs ADDRESS TOKEN SERVER [COMMAND...]
// It runs once or twice a trial and sees every call, so it loads nothing but built-ins and parses nothing.
import { writeSync } from "node:fs";
import { connect } from "node:net";

const [address = "", token, server, ...command] = process.argv.slice(2);
const launch = command.length > 0 ? { command, cwd: process.cwd(), env: process.env } : undefined;
const socket = /^\d+$/.test(address)
  ? connect({ port: Number(address), host: "127.0.0.1", noDelay: true })
  : connect(address);

socket.write(`${JSON.stringify({ token, server, launch })}\n`);
process.stdin.on("data", (chunk) => socket.write(chunk));
// A closed socket means that the client has gone. This line means that it has only stopped writing.
process.stdin.on("end", () => socket.write("\0\n"));
socket.on("data", (chunk) => process.stdout.write(chunk));
socket.on("close", () => process.stdout.write("", () => process.exit()));
process.stdout.on("error", () => process.exit());
socket.on("error", (error: NodeJS.ErrnoException) => {
  if (error.syscall !== "connect") return;
  writeSync(2, `misfire: can't reach the trial (${error.code}). This server entry works only while its trial runs.\n`);
  process.exitCode = 2;
});
