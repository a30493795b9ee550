import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { Jiti } from "jiti";
import { POINTS } from "../core/call.ts";
import type { Catalog } from "../core/catalog.ts";
import { InputError, messageOf } from "../core/errors.ts";
import { packagePath } from "../core/package.ts";
import { clip } from "../core/text.ts";
import { definitionKind, isPlainObject } from "./item.ts";
import { Problems, shownPath } from "./problems.ts";
import { readText } from "./read-text.ts";

export function isModule(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

/** Runs a user's TypeScript or JavaScript file. In it, `misfire` is this install, wherever the file lies. */
export async function importModule(path: string, name = shownPath(path)): Promise<Record<string, unknown>> {
  const source = readText(path, { name });
  const filename = resolve(path);
  try {
    const jiti = await importerFor(filename);
    const cached = jiti.cache[filename];
    const loaded = cached?.loaded ? cached.exports : await jiti.evalModule(source, { filename, async: true });
    return loaded as Record<string, unknown>;
  } catch (error) {
    const trace = `${messageOf(error)}\n${error instanceof Error ? error.stack : ""}`;
    const line = Number(/^:(\d+)/.exec(trace.split(filename)[1] ?? "")?.[1] ?? 1);
    const reason = clip(messageOf(error).split("\n")[0] ?? "", 300);
    return new Problems(name).stop({ line }, `The module failed to load: ${reason}`);
  }
}

async function importerFor(file: string): Promise<Jiti> {
  const { createJiti } = await import("jiti");
  const misfire = packagePath("dist/index.js");
  // Chaosline's modules take defineScenario from its own package.
  const alias: Record<string, string> = {
    "misfire/strands": packagePath("dist/strands.js"),
    misfire,
    chaosline: misfire,
  };
  try {
    createRequire(file).resolve("zod");
  } catch {
    alias.zod = dirname(createRequire(import.meta.url).resolve("zod/package.json"));
  }
  return createJiti(import.meta.url, { alias, interopDefault: false, fsCache: false });
}

/** The faults, probes and worlds in a value, however they are grouped in lists and objects. */
export function definitionsIn(value: unknown, seen = new Set<unknown>()): unknown[] {
  if (typeof value !== "object" || value === null || seen.has(value)) return [];
  seen.add(value);
  if (definitionKind(value)) return [value];
  const group = Array.isArray(value) || isPlainObject(value);
  return group ? Object.values(value).flatMap((member) => definitionsIn(member, seen)) : [];
}

export function withDefinitions(catalog: Catalog, definitions: readonly unknown[]): Catalog {
  const extended = <T>(known: readonly T[], kind: string): readonly T[] => {
    const added = definitions.filter((definition) => definitionKind(definition) === kind) as T[];
    for (const definition of added) checkDefinition(definition as Record<string, unknown>, kind);
    return [...new Set([...known, ...added])];
  };
  return {
    faults: extended(catalog.faults, "fault"),
    probes: extended(catalog.probes, "probe"),
    worlds: extended(catalog.worlds, "world"),
  };
}

/** JavaScript has no type checker to catch these. */
function checkDefinition({ name, params, kinds, apply, check }: Record<string, unknown>, kind: string): void {
  if (typeof name !== "string" || name === "") throw new InputError(`A ${kind} has no name. Give its definition one.`);
  const demand = (met: boolean, remedy: string): void => {
    if (!met) throw new InputError(`The ${kind} ${name} needs ${remedy}.`);
  };
  demand(params === undefined || "_zod" in Object(params), "a zod 4 schema as its params, or none");
  if (kind === "probe") demand(typeof check === "function", "a function named check");
  if (kind !== "fault") return;
  demand(typeof apply === "function", "a function named apply");
  const known = [...new Set<unknown>(Object.values(POINTS))];
  const listed = Array.isArray(kinds) && kinds.length > 0 && kinds.every((one) => known.includes(one));
  demand(listed, `kinds, a list from ${known.join(", ")}`);
}

/** The catalogue with what these modules export added to it. Paths are relative to `dir`. */
export async function loadExtensions(paths: readonly string[], catalog: Catalog, dir: string): Promise<Catalog> {
  const definitions: unknown[] = [];
  for (const path of paths) {
    const file = resolve(dir, path);
    if (!existsSync(file)) throw new InputError(`There is no module ${path} in ${dir}. Give its path and extension.`);
    const found = definitionsIn({ ...(await importModule(file)) });
    if (found.length === 0) {
      throw new InputError(
        `${path} exports no definition. Export what defineFault, defineProbe or defineWorld returns.`,
      );
    }
    definitions.push(...found);
  }
  return withDefinitions(catalog, definitions);
}
