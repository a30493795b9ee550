import type { FaultDefinition } from "./fault.ts";
import type { ProbeDefinition } from "./probe.ts";
import { snakeCase } from "./text.ts";
import type { WorldDefinition } from "./world.ts";

export interface Catalog {
  faults: readonly FaultDefinition[];
  probes: readonly ProbeDefinition[];
  worlds: readonly WorldDefinition[];
}

/** Finds a definition by name or alias, in any casing. A later one wins, so users can replace a built-in. */
export function lookUp<T extends { name: string; aliases?: readonly string[] }>(
  definitions: readonly T[],
  name: string,
): T | undefined {
  const wanted = snakeCase(name);
  return (
    definitions.findLast((definition) => definition.name === name) ??
    definitions.findLast(({ name, aliases = [] }) => [name, ...aliases].some((known) => snakeCase(known) === wanted))
  );
}
