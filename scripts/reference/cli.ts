import { Command } from "commander";
import { COMMANDS } from "../../src/cli/command-table.ts";
import { code, page, prose, table } from "./markdown.ts";

export async function cliPage(): Promise<string> {
  const program = new Command("misfire");
  for (const [name, summary, load] of COMMANDS) (await load()).define(program.command(name).description(summary));
  const exits =
    "Every command exits 2 on bad input. Where there is a verdict, 0 is safe, 1 is unsafe and 2 is no verdict.";
  return page("Commands and flags", exits, ...program.commands.flatMap((command) => section(command, "misfire")));
}

function section(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  const help = command.createHelp();
  const rows = [
    ...help.visibleArguments(command).map((argument) => [code(argument.name()), help.argumentDescription(argument)]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((option) => [code(option.flags), help.optionDescription(option)]),
  ];
  return [
    `## ${name}`,
    `${prose(command.description())}: ${code(`${name} ${command.usage()}`)}`,
    table(["Argument or flag", "Meaning"], rows),
    ...command.commands.flatMap((child) => section(child, name)),
  ];
}
