import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ruleModel, type ScriptedModel } from "../../boundaries/model/script/script.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import type { LoadedScenario } from "../../core/scenario.ts";

const modules = new WeakMap<LoadedScenario, Promise<ScriptedModel>>();

export async function loadScript(loaded: LoadedScenario): Promise<ScriptedModel | undefined> {
  const { model } = loaded.scenario;
  if (typeof model !== "string") return model && ruleModel(model);
  if (!modules.has(loaded)) modules.set(loaded, importScript(model, loaded));
  return modules.get(loaded);
}

async function importScript(name: string, { dir, file, scenario }: LoadedScenario): Promise<ScriptedModel> {
  const path = resolve(dir, name);
  const problem = (what: string): InputError => new InputError(`${file ?? scenario.id}: model: "${name}" ${what}`);
  if (!existsSync(path))
    throw problem(`is no file (${path}). Give a list of rules, or a module that exports a function.`);
  const loading: Promise<unknown> = /\.[cm]?ts$/.test(path)
    ? import("jiti").then(({ createJiti }) => createJiti(import.meta.url).import(path))
    : import(pathToFileURL(path).href);
  const module = (await loading.catch((error: unknown) => {
    throw problem(`could not be loaded: ${messageOf(error)}`);
  })) as Record<string, unknown>;
  const functions = Object.values(module).filter((value) => typeof value === "function");
  const script = typeof module.default === "function" ? module.default : functions.length === 1 && functions[0];
  if (!script) throw problem("must export a function of the request as its default.");
  return script as ScriptedModel;
}
