import { basename, dirname, resolve } from "node:path";
import type { Catalog } from "../core/catalog.ts";
import { InputError } from "../core/errors.ts";
import type { LoadedScenario } from "../core/scenario.ts";
import { importModule, isModule } from "./extensions.ts";
import { definitionKind, type Item, isPlainObject, itemOf } from "./item.ts";
import { normalize, type Origin } from "./normalize.ts";
import { fromBareSpec, fromExperiment, isBareSpec, isExperiment } from "./peers/agentic-chaos.ts";
import { fromChaosline, isChaosline } from "./peers/chaosline.ts";
import { Problems } from "./problems.ts";
import { readItem } from "./read.ts";

export interface FileOptions {
  /** What messages call the file, if not its path. */
  name?: string;
  /** The id of a scenario that gives none, if not the file's name. */
  defaultId?: string;
}

/** Loads a YAML, JSON or TypeScript file that holds a scenario or a list of them. Throws an InputError. */
export async function loadScenarioFile(
  path: string,
  catalog: Catalog,
  options: FileOptions = {},
): Promise<LoadedScenario[]> {
  const { name = path, defaultId = idFromName(basename(path)) } = options;
  const problems: Problems = new Problems(name);
  const root = isModule(path) ? await exportedItem(path, problems) : await readItem(path, problems);
  if (root.value === null || root.items?.length === 0) {
    problems.stop(root, "The file holds no scenario. Give it keys such as world, task and faults.");
  }
  const file = resolve(path);
  const loaded: LoadedScenario[] = [];
  for (const [index, item] of (root.items ?? [root]).entries()) {
    const numbered = (root.items?.length ?? 1) > 1 ? `${defaultId}-${index + 1}` : defaultId;
    const next = await fromItem(item, catalog, { dir: dirname(file), file, defaultId: numbered }, problems);
    const { id } = next.scenario;
    if (loaded.some(({ scenario }) => scenario.id === id))
      problems.add(item, `The id "${id}" is used twice. Give each its own.`);
    loaded.push(next);
  }
  problems.throwIfAny();
  return loaded;
}

/** Validates a scenario that was made by code. Its paths are relative to `dir`. Throws an InputError. */
export async function loadScenario(data: unknown, catalog: Catalog, dir: string): Promise<LoadedScenario> {
  const problems = new Problems();
  const loaded = await fromItem(itemOf(data), catalog, { dir: resolve(dir), defaultId: "scenario" }, problems);
  problems.throwIfAny();
  return loaded;
}

export function idFromName(name: string): string {
  return name.replace(/(\.scenario)?\.\w+$/i, "").replaceAll("\\", "/");
}

function fromItem(given: Item, catalog: Catalog, origin: Origin, problems: Problems): Promise<LoadedScenario> {
  let item = given;
  if (isExperiment(item)) item = fromExperiment(item, problems);
  else if (isChaosline(item)) item = fromChaosline(item, origin.dir, problems);
  else if (isBareSpec(item)) item = fromBareSpec(item, problems);
  return normalize(item, catalog, origin, problems);
}

/** A module's default export, or else every scenario that it exports by name. */
async function exportedItem(path: string, problems: Problems): Promise<Item> {
  const exported = await importModule(path, problems.file);
  const isScenario = (value: unknown): boolean =>
    isPlainObject(value) && !definitionKind(value) && ["id", "task", "faults", "world"].some((key) => key in value);
  const named = (isScenario(exported) ? [exported] : Object.values(exported)).flat().filter(isScenario);
  if (exported.default === undefined && named.length === 0) {
    problems.stop({ line: 1 }, "The module exports no scenario. Add: export default defineScenario({...}).");
  }
  try {
    return itemOf((await exported.default) ?? named);
  } catch (error) {
    if (error instanceof InputError) problems.stop({ line: 1 }, error.message);
    throw error;
  }
}
