import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import type { ServerProcess } from "../../boundaries/mcp/stdio-process.ts";
import { clip } from "../../core/text.ts";
import type { Environment } from "../context.ts";
import { captureEnd, describeEnding, startProcess } from "../process.ts";

/** How long a server has to save its state and leave once its input is closed. */
const FAREWELL_MS = 1000;

export interface ServerLaunch {
  command: string[];
  cwd?: string;
  env: Environment;
}

export async function launchServer(
  { command, cwd, env }: ServerLaunch,
  log?: NodeJS.WritableStream,
): Promise<ServerProcess> {
  if (cwd !== undefined && !existsSync(cwd)) throw new Error(`Its folder, ${cwd}, doesn't exist.`);
  const { child, exited, end } = await startProcess(command, { cwd, env });
  const stderr = captureEnd(child.stderr, 4000);
  if (log) child.stderr.pipe(log, { end: false });
  const exitWithin = (milliseconds: number): Promise<unknown> =>
    Promise.race([exited, delay(milliseconds, undefined, { ref: false })]);
  let signalled = false;
  const finish = (): Promise<void> => {
    signalled ||= child.exitCode === null && child.signalCode === null;
    return end();
  };
  // A server that closes its output can't answer any more, even if it lives on.
  const silent = once(child.stdout, "end").then(() => exitWithin(FAREWELL_MS));
  const ended = Promise.race([exited, silent.catch(() => {})]).then(async () => {
    await finish();
    const ending = await exited;
    const how = `"${clip(command.join(" "))}" ended with ${describeEnding(ending)}. ${lastWords(stderr())}`.trim();
    return { how, failed: !signalled && ending.code !== 0 };
  });
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    ended,
    async stop() {
      child.stdin.end();
      await exitWithin(FAREWELL_MS);
      await finish();
      await ended;
    },
  };
}

/** The line of a log that most likely says what went wrong. */
export function lastWords(log: string): string {
  const lines = log.split("\n").filter((line) => line.trim() !== "");
  return clip(lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines.slice(-3).join(" "), 400);
}
