import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { Command } from "commander";
import { stringify } from "yaml";
import { listedTools } from "../../boundaries/mcp/decode.ts";
import { InputError } from "../../core/errors.ts";
import type { LoadedScenario, Scenario } from "../../core/scenario.ts";
import { plural } from "../../core/text.ts";
import type { ToolInfo } from "../../core/tool.ts";
import { builtIns } from "../../runner/catalog.ts";
import type { RunOptions } from "../../runner/context.ts";
import { surveyServers } from "../../runner/wiring/mcp-alone.ts";
import { literal } from "../../runner/wiring/mcp-settings.ts";
import { scenarioToYaml } from "../../scenario/write.ts";
import { resolveOptions } from "../options.ts";
import { bareScenario } from "../own-servers/bare-scenario.ts";
import { cleaner } from "../own-servers/say.ts";
import { classOf, defaultTask, starterScenarios } from "../own-servers/starter-scenarios.ts";
import { interruptible } from "../signals.ts";

const USUAL_CONFIGS = [
  ".mcp.json",
  "mcp.json",
  ".cursor/mcp.json",
  ".vscode/mcp.json",
  "claude_desktop_config.json",
  "mcp_config.json",
];
const CONFIG = "misfire.config.yaml";
const MOCK = { world: ["payments"], task: "Refund order #4471, $84.00." };
const GUESS_NOTE = "# Classes under tools: are guesses from the names, for tools with no annotations. Check them.\n";

interface Flags {
  task?: string;
  intercept?: string;
  force?: boolean;
}

export function define(command: Command): void {
  command
    .usage("[options] [-- <command...>]")
    .argument("[command...]", "The agent's command, to keep in the config")
    .option("--task <text>", "What the agent is asked to do in each scenario")
    .option("--mcp-config <file>", `Your MCP configuration (default: ${USUAL_CONFIGS.slice(0, 4).join(", ")})`)
    .option("--intercept <command line>", "A server that the agent starts by itself, as its code spells it")
    .option("--allow-remote", "Keep in the config that faults may hit servers on other machines")
    .option("--force", "Replace files that exist")
    .action(() => interruptible((signal) => init(command, signal)));
}

async function init(command: Command, signal: AbortSignal): Promise<void> {
  const flags = command.opts<Flags>();
  const { agent, options, config } = await resolveOptions(command);
  const described = config.base?.scenario.servers ? config.base : undefined;
  const found = described || flags.intercept ? undefined : USUAL_CONFIGS.find((name) => existsSync(name));
  const mcpConfig = options.mcpConfig ?? found;
  const { loaded, base } = sourceOf(flags, described, mcpConfig);
  const tools = await toolsOf(loaded, { ...options, mcpConfig, signal });
  if (base.world)
    console.log("No MCP config is here, so these scenarios use the mock payments world. Name yours with --mcp-config.");

  const task = flags.task ?? config.base?.scenario.task ?? base.task;
  const scenarios = starterScenarios(tools, { ...base, task: task ?? defaultTask(tools) });
  const shown = mcpConfig && relative(".", resolve(mcpConfig));
  const settings = { command: agent, mcpConfig: shown, allowRemote: options.allowRemote, scenarios: ["scenarios"] };
  if (!config.file || (flags.force && config.file === resolve(CONFIG) && !config.base))
    write(CONFIG, stringify(settings), flags);
  else console.log(`Kept ${relative(".", config.file)}.`);
  for (const [name, scenario] of Object.entries(scenarios)) {
    write(`scenarios/${name}.yaml`, (scenario.tools ? GUESS_NOTE : "") + scenarioToYaml(scenario), flags);
  }

  if (task === undefined)
    console.log("\nThe task in each new scenario is a stand-in. Put in one that your users would give.");
  if (!base.world)
    console.log("\nThe agent's writes really happen, some of them twice. Point the servers at test data.");
  const kept = config.file && !flags.force;
  const extra = kept
    ? `${shown && !config.settings.mcpConfig ? ` --mcp-config ${shown}` : ""} --scenario scenarios`
    : "";
  const named = kept ? config.command : agent;
  console.log(`\nNext: misfire run${extra}${named ? "" : ` -- ${agent?.join(" ") ?? "YOUR AGENT'S COMMAND"}`}`);
}

/** Where the tools are read from, and the keys that make a scenario reach them. */
function sourceOf(
  flags: Flags,
  described?: LoadedScenario,
  mcpConfig?: string,
): { loaded: LoadedScenario; base: Partial<Scenario> } {
  if (flags.intercept) {
    const [command = "", ...args] = flags.intercept.trim().split(/\s+/);
    const contains = args.find((word) => !word.startsWith("-") && word !== "run");
    const loaded = bareScenario({ servers: { [command]: { command, args: args.map(literal) } } });
    return { loaded, base: { intercept: [{ command, contains }] } };
  }
  if (described) {
    const { servers = {}, tools, env } = described.scenario;
    const moved = Object.entries(servers).map(([name, server]) => [
      name,
      "url" in server ? server : { ...server, cwd: relative("scenarios", resolve(described.dir, server.cwd ?? ".")) },
    ]);
    return { loaded: described, base: { servers: Object.fromEntries(moved), tools, env } };
  }
  return mcpConfig
    ? { loaded: bareScenario(), base: {} }
    : { loaded: { ...bareScenario(MOCK), catalog: builtIns }, base: MOCK };
}

async function toolsOf(loaded: LoadedScenario, options: RunOptions): Promise<ToolInfo[]> {
  const clean = await cleaner([loaded], options);
  const { servers, problems } = await surveyServers(loaded, options);
  if (problems.length > 0) throw new InputError([...problems.map(clean), "Nothing was written."].join("\n"));
  const all = Object.entries(servers).flatMap(([name, { tools: listed }]) => {
    const tools = listedTools({ tools: listed }, name);
    const writes = tools.filter((tool) => classOf(tool).effect !== "read").map((tool) => tool.name);
    console.log(
      clean(
        `${name}: ${plural(tools.length, "tool")}. ${writes.length > 0 ? `These write: ${writes.join(", ")}.` : "None writes."}`,
      ),
    );
    return tools;
  });
  if (all.length === 0)
    throw new InputError("No server lists a tool, so there is nothing to break. Nothing was written.");
  return all;
}

function write(path: string, text: string, { force }: Flags): void {
  if (existsSync(path) && !force) return void console.log(`Kept ${path}. --force replaces it.`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  console.log(`Wrote ${path}.`);
}
