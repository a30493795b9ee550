import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_MAX_MESSAGE_BYTES } from "../../boundaries/mcp/limits.ts";
import { splitLines } from "../../boundaries/mcp/lines.ts";
import { serveStdio } from "../../boundaries/mcp/stdio-front.ts";
import { InputError } from "../../core/errors.ts";
import type { LoadedScenario } from "../../core/scenario.ts";
import { suggestion } from "../../core/text.ts";
import { createRun, type RunOptions } from "../../runner/context.ts";
import { withServers } from "../../runner/wiring/mcp-alone.ts";
import { checkMcp } from "../../runner/wiring/mcp-check.ts";
import type { Served } from "../../runner/wiring/mcp-servers.ts";
import { literal } from "../../runner/wiring/mcp-settings.ts";
import { bareScenario } from "../own-servers/bare-scenario.ts";
import { cleaner, redactedLog } from "../own-servers/say.ts";
import { interruptible } from "../signals.ts";

interface Flags extends Pick<RunOptions, "seed" | "allowRemote" | "maxMessageBytes"> {
  scenario?: string;
  server?: string;
  http?: boolean;
}

/** How long replies that are on their way may take, once the host has closed its end. */
const LINGER_MS = 5000;

function whole(least: number): (text: string) => number {
  return (text) => {
    if (/^-?\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number${least > 0 ? `, ${least} or more` : ""}.`);
  };
}

export function define(command: Command): void {
  command
    .usage("[options] -- <server...>")
    .argument("[server...]", "The server's command or URL (default: the scenario's own server or world)")
    .option("--scenario <id|file>", "The faults and probes to apply (default: none)")
    .option("--server <name>", "Which of the scenario's servers to serve (default: the first)")
    .option("--http", "Serve Streamable HTTP on loopback, and print the URL, in place of stdio")
    .option("--seed <n>", "The seed of every random choice (default: 0)", whole(Number.MIN_SAFE_INTEGER))
    .option("--allow-remote", "Allow faults against a server that isn't on this machine")
    .option("--max-message-bytes <n>", "The largest message that is relayed (default: 64 MiB)", whole(1))
    .action(async (words: string[], flags: Flags) => {
      const loaded = await scenarioFor(words, flags);
      await interruptible((signal) => proxy(loaded, flags, signal));
    });
}

async function scenarioFor(words: string[], { scenario: wanted }: Flags): Promise<LoadedScenario> {
  const loaded = wanted ? await (await import("../own-servers/proxy-summary.ts")).oneScenario(wanted) : bareScenario();
  const [first, ...args] = words.map(literal);
  if (first === undefined) return loaded;
  const server = /^https?:\/\//i.test(first) ? { url: first } : { command: first, args, cwd: literal(process.cwd()) };
  return { ...loaded, scenario: { ...loaded.scenario, world: [], twin: undefined, servers: { server } } };
}

// stdout belongs to the protocol, so every word of Misfire's own goes to stderr.
async function proxy(loaded: LoadedScenario, flags: Flags, signal: AbortSignal): Promise<void> {
  const { seed, allowRemote, maxMessageBytes } = flags;
  const run = createRun([], { seed, allowRemote, maxMessageBytes, signal });
  for (const notice of await checkMcp(loaded, run)) console.error(`misfire: ${notice}`);
  const log = await redactedLog(loaded);
  const trace = await withServers(
    loaded,
    run,
    async (servers, trial) => {
      const served = choose(servers, flags.server);
      if (!flags.http) return overStdio(served, maxMessageBytes ?? DEFAULT_MAX_MESSAGE_BYTES);
      console.log(await trial.serve("mcp", served.overHttp));
      await new Promise(() => {});
    },
    { stderr: log, ungraded: !flags.scenario },
  );
  await new Promise((flushed) => log.end(flushed));
  if (!flags.http) process.stdin.destroy();
  const summary = flags.scenario
    ? (await import("../own-servers/proxy-summary.ts")).summarize(loaded, trace)
    : undefined;
  const failures = trace.events.flatMap(({ kind, data }) =>
    kind === "upstream_failure" ? `A real failure: ${data}` : [],
  );
  const errors = trace.harnessErrors.length > 0 ? trace.harnessErrors : [...new Set(failures)];
  for (const line of [...(summary?.lines ?? []), ...errors].map(await cleaner([loaded], {})))
    console.error(`misfire: ${line}`);
  process.exitCode = summary?.failed ? 1 : errors.length > 0 ? 2 : 0;
}

function choose(servers: Served[], wanted: string | undefined): Served {
  const names = servers.map(({ interceptor }) => interceptor.name);
  const served = servers[wanted === undefined ? 0 : names.indexOf(wanted)];
  if (served) return served;
  if (wanted === undefined || names.length === 0) {
    throw new InputError(
      'There is no server to stand in front of. Put its command or URL after --, as in "misfire proxy -- node server.js".',
    );
  }
  throw new InputError(`--server is "${wanted}", but the servers are ${names.join(", ")}.${suggestion(wanted, names)}`);
}

function overStdio({ interceptor }: Served, limit: number): Promise<void> {
  return new Promise((end) => {
    const client = serveStdio(interceptor, { write: (bytes) => process.stdout.write(bytes), end });
    const lines = splitLines(limit, client.line, client.overflow);
    process.stdout.on("error", client.gone);
    process.stdin.on("data", lines.push).on("error", client.gone);
    process.stdin.on("end", () => {
      lines.end();
      client.inputEnded();
      setTimeout(client.gone, LINGER_MS).unref();
    });
  });
}
