import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import type { JsonObject } from "../core/json.ts";
import type { HttpServer, StdioServer } from "../core/scenario.ts";
import { suggestion } from "../core/text.ts";
import { conformFields, fieldsOf } from "./conform.ts";
import { type Item, listItem, mapItem } from "./item.ts";
import { Problems, shownValue } from "./problems.ts";
import { readItem } from "./read.ts";
import { booleanIn } from "./scalars.ts";
import { httpServerShape, stdioServerShape } from "./schema.ts";

type Environment = Record<string, string | undefined>;

export interface McpConfig {
  /** The servers that are switched on, with variables filled in. */
  servers: Record<string, StdioServer | HttpServer>;
  /** The whole file as written, unknown keys included. */
  data: JsonObject;
  /** The keys that lead to the map of servers in `data`: `["mcpServers"]`, `["servers"]`, `["mcp", "servers"]`. */
  key: string[];
  /** The project's folder: the file's own, or the one above `.vscode` or `.cursor`. */
  dir: string;
}

const MAX_CONFIG_BYTES = 16 * 1024 * 1024;
const PLACES = [["mcpServers"], ["servers"], ["mcp", "servers"], ["mcp.servers"], ["mcp_servers"]];

/** Reads an MCP configuration as Claude, Cursor or VS Code writes it. Throws an InputError that begins `FILE:LINE`. */
export async function readMcpConfig(path: string, env: Environment = process.env): Promise<McpConfig> {
  const problems: Problems = new Problems(path);
  const root = await readItem(path, problems, { maxBytes: MAX_CONFIG_BYTES });
  const folder = dirname(resolve(path));
  const dir = /^\.(vscode|cursor)$/.test(basename(folder)) ? dirname(folder) : folder;
  const at = (key: string[]): Item | undefined =>
    key.reduce<Item | undefined>((item, step) => item?.entries?.get(step), root);
  const isServer = ({ entries }: Item): boolean => entries?.has("command") === true || entries?.has("url") === true;
  const bare = root.entries && [...root.entries.values()].some(isServer) ? [[]] : [];
  const [key, second] = [...PLACES, ["projects", process.cwd(), "mcpServers"]].filter(
    (place) => at(place)?.entries?.size,
  );
  if (key && second && second[0] !== "projects")
    problems.add(at(second) ?? root, `Servers are also listed under ${key.join(".")}. Keep one list.`);
  const chosen = key ?? bare[0];
  if (!chosen) {
    const near = [...(root.entries?.keys() ?? [])].map((name) => suggestion(name, ["mcpServers", "servers"])).join("");
    problems.stop(
      root,
      `The file lists no MCP server.${near} Give {"mcpServers": {"NAME": {"command": ..., "args": [...]}}}.`,
    );
  }

  const servers: McpConfig["servers"] = {};
  for (const [name, entry] of at(chosen)?.entries ?? []) {
    const flag = (key: string): boolean | undefined => booleanIn(entry.entries?.get(key) ?? entry);
    if (flag("disabled") === true || flag("enabled") === false) continue;
    const server = readServer(entry, (item) => filledIn(item, dir, env, problems), problems);
    if (server) servers[name] = server;
  }
  problems.throwIfAny();
  return { servers, data: root.value as JsonObject, key: chosen, dir };
}

function readServer(entry: Item, fill: (item: Item) => Item, problems: Problems): StdioServer | HttpServer | undefined {
  const others = new Map<string, Item>();
  const keys = Object.keys({ ...stdioServerShape, ...httpServerShape });
  const fields = fieldsOf(entry, keys, problems, others);
  const url = fields.get("url") ?? others.get("serverUrl") ?? others.get("httpUrl");
  if (url) fields.set("url", url);
  // Hosts have keys of their own, but a slip such as "arg" would start the wrong server.
  for (const [key, member] of others) {
    const meant = keys.find(
      (known) =>
        !fields.has(known) &&
        [`${known}s`, known.slice(0, -1), ...(known === "args" ? ["arguments"] : [])].includes(key),
    );
    if (meant) problems.add(member, `Unknown key "${key}". Did you mean "${meant}"?`);
  }
  const type = others.get("type") ?? others.get("transport");
  if (type && /^(sse|ws|websocket)$/i.test(String(type.value))) {
    return problems.add(
      type,
      `The ${type.value} transport is not supported. Give the server's Streamable HTTP URL, or its command.`,
    );
  }
  if (fields.has("command") === fields.has("url")) {
    const found = entry.entries ? "" : `This is ${shownValue(entry)}. `;
    return problems.add(entry, `${found}Give either "command", for a stdio server, or "url".`);
  }
  const filled = new Map([...fields].map(([key, member]) => [key, fill(member)]));
  const before = problems.count;
  const server: Partial<StdioServer & HttpServer> = url
    ? conformFields(httpServerShape, filled, problems)
    : conformFields(stdioServerShape, filled, problems);
  if (server.url || server.command) return server as StdioServer | HttpServer;
  return problems.count > before ? undefined : problems.add(entry, 'The "command" or "url" is empty. Fill it in.');
}

/** Fills in `${NAME}`, `${NAME:-default}`, `${env:NAME}` and the editors' own variables, as the hosts do. */
function filledIn(item: Item, dir: string, env: Environment, problems: Problems): Item {
  const fill = (member: Item): Item => filledIn(member, dir, env, problems);
  if (item.items) return listItem(item, item.items.map(fill));
  if (item.entries)
    return mapItem(
      item,
      [...item.entries].flatMap(([key, member]) => (member.value === null ? [] : [[key, fill(member)] as const])),
    );
  if (typeof item.value !== "string") return item;
  const editor: Environment = {
    workspaceFolder: dir,
    workspaceFolderBasename: basename(dir),
    userHome: homedir(),
    pathSeparator: sep,
  };
  const value = item.value.replace(
    /\$\{(env:|input:)?([\w.-]+?)(?::-([^}]*))?\}/g,
    (whole, prefix, name: string, fallback?: string) => {
      const variable = prefix === "input:" ? name.replace(/\W/g, "_").toUpperCase() : name;
      const found = (prefix ? undefined : editor[name]) ?? (env[variable] || fallback) ?? env[variable];
      if (found === undefined) problems.add(item, `${whole} has no value. Set the variable ${variable}.`);
      return found ?? whole;
    },
  );
  return { ...item, value };
}
