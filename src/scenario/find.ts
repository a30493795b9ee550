import { basename, dirname, relative, resolve } from "node:path";
import type { Catalog } from "../core/catalog.ts";
import { InputError } from "../core/errors.ts";
import type { LoadedScenario } from "../core/scenario.ts";
import { suggestion } from "../core/text.ts";
import { isPreset, peek, presetsDir, scenarioFiles, statOf } from "./folders.ts";
import { idFromName, loadScenarioFile } from "./load-file.ts";
import { shownPath } from "./problems.ts";

/** What could be loaded, and one message for each file that could not. */
export interface Found {
  scenarios: LoadedScenario[];
  problems: string[];
}

export interface Search {
  catalog: Catalog;
  cwd: string;
  /** The files and folders in which an id is looked up. The first that has it wins. */
  library: readonly string[];
}

export { presetsDir };

/** The project's own `./scenarios`, which overrides presets by id, and then the presets. */
export function defaultLibrary(cwd: string): string[] {
  return [...new Set([resolve(cwd, "scenarios"), presetsDir()])].filter((dir) => statOf(dir)?.isDirectory());
}

/** Loads a preset by its id, a file, or every scenario in a folder. Throws an InputError that lists every problem. */
export async function findScenario(idOrPath: string, catalog: Catalog, cwd: string): Promise<LoadedScenario[]> {
  const { scenarios, problems } = await searchFor(idOrPath, { catalog, cwd, library: defaultLibrary(cwd) });
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return scenarios;
}

export async function searchFor(idOrPath: string, search: Search): Promise<Found> {
  const path = resolve(search.cwd, idOrPath);
  const stats = statOf(path);
  if (stats) {
    const found = await loadAll(idOrPath, search);
    if (found.scenarios.length + found.problems.length > 0) return found;
    return {
      scenarios: [],
      problems: [`${idOrPath}:1: The folder holds no scenario. Add a .yaml, .yml, .json or .scenario.ts file.`],
    };
  }
  const broken: string[] = [];
  const known: string[] = [];
  for (const place of search.library) {
    const files = filesOf(place);
    const idOf = (file: string): string => idFromName(relative(place, file) || basename(file));
    const named = (file: string): boolean =>
      [idOf(file), ...(place === presetsDir() ? [] : [idFromName(basename(file))])].includes(idOrPath);
    // A preset's path is its id. Any other file is parsed only if it could hold the id.
    const mentions = (file: string): boolean => place !== presetsDir() && (file === place || couldHold(file, idOrPath));
    const { scenarios, problems } = await loadFiles(
      files.filter((file) => named(file) || mentions(file)),
      place,
      search,
    );
    const exact = scenarios.filter(({ scenario }) => scenario.id === idOrPath);
    const matching = exact.length > 0 ? exact : scenarios.filter(({ file = "" }) => named(file));
    if (matching.length > 0) return { scenarios: matching, problems: broken };
    // A broken file may be the override that was meant, so the preset alone can't give a pass.
    broken.push(...problems);
    known.push(...files.map(idOf));
  }
  if (broken.length > 0) return { scenarios: [], problems: broken };
  const message = /\.(ya?ml|jsonc?|[cm]?[jt]s)$|^[./]/i.test(idOrPath)
    ? `${idOrPath}:1: There is no such file or folder. Check the path.`
    : `No scenario, file or folder is named "${idOrPath}".${suggestion(idOrPath, known)} Run "misfire list" for the ids.`;
  return { scenarios: [], problems: [message] };
}

/** Every scenario in a file or a folder. One bad file doesn't hold up the others. */
export function loadAll(path: string, search: Omit<Search, "library">): Promise<Found> {
  return loadFiles(filesOf(resolve(search.cwd, path)), path, search);
}

function couldHold(file: string, id: string): boolean {
  const ids = Array.from(peek(file).matchAll(/\b(?:id|name)["']?\s*:\s*["'`]?([^\n"'`,}#]*)/gi), ([, given]) =>
    given?.trim(),
  );
  return ids.includes(id);
}

function filesOf(path: string): string[] {
  return statOf(path)?.isDirectory() ? scenarioFiles(path) : [path];
}

async function loadFiles(
  files: readonly string[],
  given: string,
  { catalog, cwd }: Omit<Search, "library">,
): Promise<Found> {
  const root = resolve(cwd, given);
  const stems = files.map((file) => idFromName(basename(file)));
  const found: Found = { scenarios: [], problems: [] };
  for (const [index, file] of files.entries()) {
    const stem = stems[index] as string;
    const byPath = stems.indexOf(stem) !== stems.lastIndexOf(stem) || dirname(dirname(file)) === presetsDir();
    const base = isPreset(file) ? presetsDir() : root;
    const name = file === root ? given : given === root ? file : shownPath(file, cwd);
    try {
      found.scenarios.push(
        ...(await loadScenarioFile(file, catalog, {
          name,
          defaultId: byPath ? idFromName(relative(base, file)) : stem,
        })),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.problems.push(error.message);
    }
  }
  return found;
}
