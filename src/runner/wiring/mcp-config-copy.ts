import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { objectAt } from "../../boundaries/mcp/message.ts";
import type { JsonObject } from "../../core/json.ts";
import type { McpConfig } from "../../scenario/mcp-config.ts";
import type { TrialContext } from "../context.ts";

export interface Offer {
  name: string;
  /** The relay's command line. */
  words: string[];
  url: string;
}

const REPLACED = /^(command|args|env|envFile|cwd|url|serverUrl|httpUrl|headers)$/;

/** Writes MCP_CONFIG. With `--mcp-config` it is that file, in its own shape, with each server behind the proxy. */
export function writeConfig(trial: TrialContext, offers: readonly Offer[], config: McpConfig | undefined): void {
  const originals = config?.key.reduce(objectAt, config.data) ?? {};
  const mcpServers = Object.fromEntries(
    offers.map((offer) => [offer.name, entryFor(offer, objectAt(originals, offer.name))]),
  );
  const path = join(trial.dir(), "mcp.json");
  // A bare map of servers has no room for a second copy, and Claude's per-project list is not worth one.
  const shaped =
    config && config.key.length > 0 && config.key[0] !== "projects" && replaced(config.data, config.key, mcpServers);
  writeFileSync(path, JSON.stringify({ ...shaped, mcpServers }));
  trial.env.MCP_CONFIG = path;
  if (config)
    redirect(trial, resolve(trial.run.options.mcpConfig ?? ""), path, config.key.length === 0 ? mcpServers : undefined);
}

function entryFor({ words: [command = "", ...args], url }: Offer, original: JsonObject): JsonObject {
  const kept = Object.fromEntries(Object.entries(original).filter(([key]) => !REPLACED.test(key)));
  const urlKey = ["url", "serverUrl", "httpUrl"].find((key) => key in original);
  // LangChain hands an entry's keys to the transport that it names, which refuses those of another.
  if (urlKey && "transport" in original) return { ...kept, [urlKey]: url };
  return { ...kept, command, args, env: {}, ...(urlKey && { [urlKey]: url }) };
}

function replaced(data: JsonObject, [step = "", ...rest]: string[], servers: JsonObject): JsonObject {
  return { ...data, [step]: rest.length > 0 ? replaced(objectAt(data, step), rest, servers) : servers };
}

/** An agent that is told the original's path, by an argument or a variable, is told the copy's. */
function redirect(trial: TrialContext, original: string, path: string, bare?: JsonObject): void {
  const copy = bare ? join(trial.dir(), "mcp-servers.json") : path;
  if (bare) writeFileSync(copy, JSON.stringify(bare));
  const names = (word = ""): boolean => word !== "" && resolve(trial.run.options.cwd ?? ".", word) === original;
  for (const [name, value] of Object.entries(trial.inherited)) if (names(value)) trial.env[name] = copy;
  trial.rewriteArg = (word) => {
    const [, flag = "", value] = /^(--?[\w-]+=)?(.*)$/s.exec(word) ?? [];
    return names(value) ? flag + copy : word;
  };
}
