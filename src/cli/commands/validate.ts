import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";

export function define(command: Command): void {
  command
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      throw new InputError("misfire validate is not built yet.");
    });
}
