import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { builtIns } from "../../src/runner/catalog.ts";
import { type AgentFunction, createRun, type RunOptions } from "../../src/runner/context.ts";
import { runTrial } from "../../src/runner/trial.ts";
import { loadScenario } from "../../src/scenario/load.ts";
import { NODE, ROOT } from "./cli.ts";

export const fixture = (name: string) => join(ROOT, "test/mcp/fixtures", name);

type TrialOptions = RunOptions & { dir?: string; faults?: any[] };

/** One faulted trial with an agent in this process. An assertion that fails inside the agent fails the test. */
export async function trialOf(
  scenario: object,
  agent: AgentFunction,
  { dir = ROOT, faults = [], ...options }: TrialOptions = {},
) {
  const loaded = await loadScenario(scenario, { ...builtIns, faults: [...builtIns.faults, ...faults] }, dir);
  const thrown: unknown[] = [];
  const guarded: AgentFunction = async (input) => {
    try {
      return await agent(input);
    } catch (error) {
      thrown.push(error);
    }
  };
  const trace = await runTrial(loaded, 0, createRun(guarded, options));
  if (thrown.length > 0) throw thrown[0];
  if (trace.exit.how === "hung") throw new Error("The test's agent hung.");
  return trace;
}

export function entryOf(env: Record<string, string | undefined>, name?: string) {
  const { mcpServers } = JSON.parse(readFileSync(env.MCP_CONFIG!, "utf8"));
  return mcpServers[name ?? Object.keys(mcpServers)[0]];
}

/** A stdio connection that deals in lines, so that a test sees the very bytes. */
export function rawClient({ command, args, env = {} }: { command: string; args: string[]; env?: object }) {
  const child = spawn(command, args, { env: { ...env }, stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  child.stdin.on("error", () => {});
  const closed = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async (): Promise<string | undefined> => (await lines.next()).value;
  const send = (message: string | object) =>
    child.stdin.write(`${typeof message === "string" ? message : JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  return {
    child,
    closed,
    send,
    next,
    read: async () => JSON.parse((await next()) ?? "null"),
    async ask(message: string | object) {
      send(message);
      return this.read();
    },
    async rest() {
      const all: string[] = [];
      for (let line = await next(); line !== undefined; line = await next()) all.push(line);
      return all;
    },
  };
}

export const INITIALIZE = {
  id: 0,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } },
};

export const toolCall = (id: unknown, name: string, args: object = {}) => ({
  id,
  method: "tools/call",
  params: { name, arguments: args },
});

/** Starts a fixture that prints its URL, for the length of the test. */
export async function httpFixture(file: string, env: object = {}) {
  const child = spawn(NODE, [fixture(file), "--http"], { env: { ...env }, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface({ input: child.stdout }), "line");
  return url as string;
}
