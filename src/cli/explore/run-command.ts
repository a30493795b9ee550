import { relative } from "node:path";
import type { Command } from "commander";
import { shellWord } from "../../report/words.ts";
import type { ResolvedOptions } from "../options.ts";

/** Options that a finding depends on, and that a scenario can't hold. */
const CARRIED = [
  "--config",
  "--mcp-config",
  "--model-upstream",
  "--reader-model",
  "--budget-usd",
  "--allow-remote",
  "--max-message-bytes",
];

/** The command that runs a finding, from the folder where the search ran. */
export function runCommand(path: string, command: Command, { agent, config }: ResolvedOptions): string {
  const flags = command.options.flatMap((option) => {
    const [flag = "", name] = [option.long, option.attributeName()];
    if (!CARRIED.includes(flag) || command.getOptionValueSource(name) !== "cli") return [];
    return option.isBoolean() ? [flag] : [flag, String(command.getOptionValue(name))];
  });
  const nearby = relative(".", path);
  const typed = agent && agent !== config.command ? ["--", ...agent] : [];
  const words = ["misfire", "run", "--scenario", nearby.startsWith("..") ? path : nearby, ...flags, ...typed];
  return words.map(shellWord).join(" ");
}
