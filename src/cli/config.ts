import { dirname, resolve } from "node:path";
import { z } from "zod";
import type { Catalog } from "../core/catalog.ts";
import { InputError } from "../core/errors.ts";
import type { LoadedScenario } from "../core/scenario.ts";
import { builtIns } from "../runner/catalog.ts";
import { conformFields, fieldsOf } from "../scenario/conform.ts";
import { definitionsIn, importModule, isModule } from "../scenario/extensions.ts";
import { statOf } from "../scenario/folders.ts";
import { type Item, itemOf, mapItem } from "../scenario/item.ts";
import { normalize, readExtensions, withInline } from "../scenario/normalize.ts";
import { Problems, shownValue } from "../scenario/problems.ts";
import { readItem } from "../scenario/read.ts";
import { numberIn } from "../scenario/scalars.ts";
import { scenarioShape } from "../scenario/schema.ts";
import { type Settings, settingsShape } from "./config-shape.ts";
import { INHERITABLE } from "./inherit.ts";

export interface Config {
  /** Absent where the project has none. */
  file?: string;
  /** What its paths are relative to. */
  dir: string;
  /** Its values under the names of the flags, in camel case, with paths made absolute. */
  settings: Settings;
  command?: string[];
  /** The built-in definitions and the config's own. */
  catalog: Catalog;
  /** Absolute paths of the modules that those come from. */
  extensions: string[];
  /** What its `world`, `task`, `servers` and like keys describe: what `explore` starts from, and scenarios inherit. */
  base?: LoadedScenario;
}

const NAMES = ["yaml", "yml", "json", "ts", "mts", "mjs", "js"].map((extension) => `misfire.config.${extension}`);

/** The scenario keys that a config may hold. */
export const baseShape = Object.fromEntries(Object.entries(scenarioShape).filter(([key]) => INHERITABLE.includes(key)));

export const configShape = {
  $schema: scenarioShape.$schema,
  version: scenarioShape.version,
  command: z
    .union([z.string().trim().min(1), z.array(z.string()).min(1)])
    .optional()
    .describe("The agent's command: a list of words, or one line."),
  extensions: scenarioShape.extensions,
  ...settingsShape,
};

const SYNONYMS: Record<string, string> = {
  agent: "command",
  scenario: "scenarios",
  tags: "tag",
  worlds: "world",
  runs: "trials",
};

/** Reads the file that `--config` names, or else the one in `cwd`. `false` reads none. */
export async function loadConfig(given: string | false | undefined, cwd = process.cwd()): Promise<Config> {
  const present = given === undefined ? NAMES.filter((name) => statOf(resolve(cwd, name))) : [];
  if (present.length > 1)
    throw new InputError(`${present[1]}:1: ${present[0]} is here too. Keep one, or choose with --config.`);
  const name = given || present[0];
  if (!name) return { dir: cwd, settings: {}, catalog: builtIns, extensions: [] };
  const file = resolve(cwd, name);
  const dir = dirname(file);
  const problems: Problems = new Problems(name);
  const fields = configFields(await readRoot(file, problems), problems);

  const top = mapItem({ line: 1, path: "" }, []);
  const inline = definitionsIn(fields.get("extensions")?.value);
  const own = await readExtensions(
    fields.get("extensions"),
    withInline(builtIns, inline, top, problems),
    { dir },
    problems,
  );
  fields.delete("extensions");
  const extensions = [...own.extensions.map((path) => resolve(dir, path)), ...(inline.length > 0 ? [file] : [])];
  const {
    command,
    $schema: _schema,
    version: _version,
    extensions: _extensions,
    ...settings
  } = conformFields(configShape, fields, problems);
  for (const key of ["reportDir", "mcpConfig", "scenariosDir", "scenariosModule", "out"] as const) {
    if (settings[key]) settings[key] = resolve(dir, settings[key]);
  }

  const described = [...fields].filter(([key]) => Object.hasOwn(baseShape, key) || key === "world");
  const item = mapItem(top, described);
  const base =
    described.length > 0
      ? await normalize(item, own.catalog, { dir, file, defaultId: "project" }, problems)
      : undefined;
  problems.throwIfAny();
  return {
    file,
    dir,
    settings,
    command: typeof command === "string" ? wordsOf(command) : command,
    catalog: own.catalog,
    extensions,
    base,
  };
}

async function readRoot(file: string, problems: Problems): Promise<Item> {
  const exported = isModule(file) ? await importModule(file, problems.file) : undefined;
  const root = exported ? itemOf((await exported.default) ?? { ...exported }) : await readItem(file, problems);
  if (!root.entries && root.value !== null) {
    problems.stop(
      root,
      `This is ${shownValue(root)}. Give keys such as command and scenarios, each followed by a colon and a space.`,
    );
  }
  const version = root.entries?.get("version");
  if (version && (numberIn(version) ?? 1) > 1) {
    problems.stop(
      version,
      `This file has version ${version.value}, and this Misfire reads version 1. Upgrade Misfire.`,
    );
  }
  return root;
}

function configFields(root: Item, problems: Problems): Map<string, Item> {
  const entries = new Map<string, Item>();
  for (const [written, member] of root.entries ?? []) {
    const key = Object.hasOwn(SYNONYMS, written) ? (SYNONYMS[written] as string) : written;
    if (entries.has(key))
      problems.add(member, `${key} is also given on line ${entries.get(key)?.line}. Keep one of the two.`);
    entries.set(
      key,
      key === "command" ? (member.entries?.size === 1 && member.entries.get("command")) || member : member,
    );
  }
  return fieldsOf(mapItem(root, entries), Object.keys({ ...configShape, ...baseShape }), problems);
}

/** A line of plain and quoted words is started directly. Anything more needs the shell. */
function wordsOf(line: string): string[] {
  const plain = line.replace(/'[^']*'|"[^"$`\\]*"/g, "");
  if (process.platform !== "win32" && /[|&;<>()$`\\*?~'"\n]|^\w+=/.test(plain)) return ["sh", "-c", line];
  return (line.match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? []).map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
}
