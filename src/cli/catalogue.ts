import type { Command } from "commander";
import { type Catalog, lookUp } from "../core/catalog.ts";
import type { FaultDefinition } from "../core/fault.ts";
import type { ProbeDefinition } from "../core/probe.ts";
import { parametersOf } from "../scenario/describe.ts";
import { Problems } from "../scenario/problems.ts";
import { definitionNamed } from "../scenario/uses.ts";
import { printColumns } from "./columns.ts";
import { loadConfig } from "./config.ts";
import { addConfigOption } from "./options.ts";

interface Listing<T> {
  kind: "fault" | "probe";
  from(catalog: Catalog): readonly T[];
  /** What is worth knowing of one, beside its summary and parameters. */
  facts(definition: T): Record<string, boolean | readonly string[]>;
}

/** The `faults` and `probes` commands: the built-in definitions and those of the project's config. */
export function defineListing<T extends FaultDefinition | ProbeDefinition>(
  command: Command,
  { kind, from, facts }: Listing<T>,
): void {
  addConfigOption(command)
    .argument("[name]", `One ${kind}, to see its parameters`)
    .option("--json", "Print an array of {name, aliases, ...}")
    .action(async (name: string | undefined, { json, config }: { json?: boolean; config?: string }) => {
      const all = from((await loadConfig(config)).catalog);
      const problems = new Problems();
      const one =
        name === undefined ? undefined : definitionNamed({ value: name, line: 1, path: "" }, kind, all, problems);
      problems.throwIfAny();
      const listed = one ? [one] : all.filter((definition) => lookUp(all, definition.name) === definition);
      if (json) {
        const rows = listed.map((definition) => {
          const { name, aliases = [], summary } = definition;
          return { name, aliases, summary, ...facts(definition), params: parametersOf(definition) };
        });
        console.log(JSON.stringify(rows, null, 2));
      } else if (one) printOne(one, facts(one));
      else {
        printColumns(
          listed.map(({ name, aliases, summary = "" }) => [
            name,
            aliases?.length ? `${summary} Also: ${aliases.join(", ")}.` : summary,
          ]),
        );
        console.log(`\nRun "misfire ${kind}s NAME" for the parameters of one.`);
      }
    });
}

function printOne(
  definition: FaultDefinition | ProbeDefinition,
  facts: Record<string, boolean | readonly string[]>,
): void {
  console.log(`${definition.name}: ${definition.summary}\n`);
  for (const [label, value] of Object.entries({ aliases: definition.aliases ?? [], ...facts })) {
    const text = typeof value === "boolean" ? value && "yes" : value.join(", ");
    if (text) console.log(`${label}: ${text}`);
  }
  const parameters = parametersOf(definition);
  console.log(parameters.length > 0 ? "params:" : "params: none");
  for (const { name, type, required, default: usual, description } of parameters) {
    const note = required ? ", required" : usual === undefined ? "" : `, default ${JSON.stringify(usual)}`;
    console.log(`  ${name} (${type}${note})${description ? `\n      ${description}` : ""}`);
  }
}
