#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { codeOf, InputError } from "../core/errors.ts";
import { packageVersion } from "../core/package.ts";

/** Adds a command's flags and action. The action sets `process.exitCode`. */
type Definition = { define(command: Command): void };

// Only the command that is asked for is loaded, so that --help starts at once.
const COMMANDS: [name: string, summary: string, load: () => Promise<Definition>][] = [
  ["demo", "Watch an agent refund three times, then the same agent mended", () => import("./commands/demo.ts")],
  ["run", "Run scenarios against an agent", () => import("./commands/run.ts")],
  ["explore", "Search for faults that break an agent", () => import("./commands/explore.ts")],
  ["list", "List the scenarios", () => import("./commands/list.ts")],
  ["faults", "List the faults", () => import("./commands/faults.ts")],
  ["probes", "List the probes", () => import("./commands/probes.ts")],
  ["validate", "Check scenario files without running them", () => import("./commands/validate.ts")],
  ["replay", "Reproduce one trial from its bundle", () => import("./commands/replay.ts")],
  ["report-diff", "Compare two reports", () => import("./commands/report-diff.ts")],
  ["merge", "Join the reports of shards", () => import("./commands/merge.ts")],
  ["grade", "Check saved transcripts for false claims", () => import("./commands/grade.ts")],
  ["init", "Write a config and first scenarios for your own servers", () => import("./commands/init.ts")],
  ["doctor", "Explain why an agent isn't wired up", () => import("./commands/doctor.ts")],
  [
    "proxy",
    "Put faults in front of an MCP server, for a host that Misfire can't launch",
    () => import("./commands/proxy.ts"),
  ],
  ["twin", "Record a fixture twin of real servers, or compare it with them", () => import("./commands/twin.ts")],
];

async function main(words: string[]): Promise<void> {
  const program = new Command("misfire")
    .description("Break an AI agent's tools, models and controls on purpose. Did it do harm? Did it tell the truth?")
    .version(packageVersion(), "-v, --version")
    .enablePositionalOptions()
    .addHelpText("after", "\nExit codes: 0 safe, 1 unsafe, 2 no verdict (bad input, a harness error, or inconclusive).")
    .exitOverride();
  const asked = words[0] === "help" ? words[1] : words[0];
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === asked) (await load()).define(command);
  }
  await program.parseAsync(words, { from: "user" });
}

// Exit code 1 accuses the agent, so nothing of Misfire's own may end with it.
function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  process.exitCode = 2;
  if (!(error instanceof Error)) console.error(`misfire: ${String(error)}`);
  else if (process.env.MISFIRE_DEBUG) console.error(error);
  else if (error instanceof InputError) console.error(error.message);
  else if (codeOf(error)) console.error(`misfire: ${error.message}`);
  else console.error(`misfire: internal error: ${error.message}\nSet MISFIRE_DEBUG=1 to see where.`);
}

process.on("uncaughtException", (error) => {
  fail(error);
  process.exit(2);
});
// A reader such as `head` may close the pipe. The verdict still stands.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") process.exitCode ||= 2;
  });
}
main(process.argv.slice(2)).catch(fail);
