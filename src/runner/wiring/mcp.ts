import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hostUpstream } from "../../boundaries/mcp/host-upstream.ts";
import { httpFront } from "../../boundaries/mcp/http-front.ts";
import { Interceptor } from "../../boundaries/mcp/interceptor.ts";
import { DEFAULT_MAX_MESSAGE_BYTES } from "../../boundaries/mcp/limits.ts";
import { listenForRelays } from "../../boundaries/mcp/relay-server.ts";
import { packagePath } from "../../core/package.ts";
import type { LoadedScenario } from "../../core/scenario.ts";
import type { Run, TrialContext } from "../context.ts";
import { isToken } from "../server.ts";

export async function wireMcp(trial: TrialContext): Promise<void> {
  const { engine, run } = trial;
  const maxMessageBytes = run.options.maxMessageBytes ?? DEFAULT_MAX_MESSAGE_BYTES;
  const servers = trial.hosts.map(
    (host) => new Interceptor({ name: host.name, engine, upstream: hostUpstream(host), maxMessageBytes }),
  );
  const [first] = servers;
  if (!first) return;
  const relays = await listenForRelays(join(trial.dir(), "mcp.sock"), ({ token, server }) =>
    isToken(token, trial.token) ? servers.find(({ name }) => name === server) : undefined,
  );
  trial.onClose(relays.close);
  const relay = [packagePath("dist", "relay.cjs"), relays.address, trial.token];
  const entries = servers.map(({ name }) => [name, { command: process.execPath, args: [...relay, name], env: {} }]);
  trial.env.MCP_CONFIG = join(trial.dir(), "mcp.json");
  writeFileSync(trial.env.MCP_CONFIG, JSON.stringify({ mcpServers: Object.fromEntries(entries) }));
  trial.env.CHAOSLINE_DEMO_SERVER_KEY = first.name;
  for (const [at, server] of servers.entries()) {
    const url = await trial.serve(at === 0 ? "mcp" : `mcp-${at}`, httpFront(server));
    if (at === 0) trial.env.MISFIRE_MCP_URL = url;
    trial.env[`MISFIRE_MCP_URL_${server.name.toUpperCase().replace(/[^A-Z\d]/g, "_")}`] = url;
  }
}

/** Throws an InputError for what can't run, and returns notices for the user. */
export async function checkMcp(_loaded: LoadedScenario, _run: Run): Promise<string[]> {
  return [];
}
