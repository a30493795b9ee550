import { faultsPage, presetsPage, probesPage, worldsPage } from "./catalogue.ts";
import { cliPage } from "./cli.ts";
import { configSchema, scenarioSchema } from "./json-schema.ts";
import { keysPage } from "./keys.ts";

/** Every generated file's text, by its path in the package. */
export async function referenceFiles(): Promise<Record<string, string>> {
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    "docs/reference/cli.md": await cliPage(),
    "docs/reference/faults.md": faultsPage(),
    "docs/reference/probes.md": probesPage(),
    "docs/reference/presets.md": await presetsPage(),
    "docs/reference/worlds.md": await worldsPage(),
    "docs/reference/scenario-keys.md": keysPage(),
    "schema/scenario.schema.json": json(scenarioSchema()),
    "schema/config.schema.json": json(configSchema()),
  };
}
