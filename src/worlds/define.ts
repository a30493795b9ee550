import { InputError } from "../core/errors.ts";
import { isObject, type JsonObject } from "../core/json.ts";
import type { Route, WorldDefinition } from "../core/world.ts";
import type { AnyWorldSpec, WorldSpec } from "./spec.ts";
import { startingData } from "./state.ts";

export type { ToolContext, WorldSpec, WorldTool } from "./spec.ts";

const EFFECTS = ["read", "reversible", "irreversible"];

/** Defines a set of tools over some state. Each trial gets a fresh copy, and every write in it is recorded. */
export function defineWorld<Inputs, Data = JsonObject, State = Data>(
  definition: WorldSpec<Data, State, Inputs>,
): WorldDefinition {
  const spec = definition as AnyWorldSpec;
  checkSpec(spec);
  const routes = routesOf(spec);
  return {
    defines: "world",
    name: spec.name,
    summary: spec.summary ?? `The tools ${Object.keys(spec.tools).join(", ")}.`,
    routes: async () => routes,
    checkState: (override) => startingData(spec, override).problems,
    normalArgs: async (tool, args) => (await import("./compile.ts")).normalArgs(spec.tools[tool]?.input, args),
    async open({ state, random }) {
      const { data, problems } = startingData(spec, state);
      if (problems.length > 0) throw new InputError(`The state of the world ${spec.name}: ${problems.join(" ")}`);
      const { openHost } = await import("./host.ts");
      return openHost(spec, data, random);
    },
  };
}

function routesOf({ name, tools }: AnyWorldSpec): Route[] {
  return Object.entries(tools).flatMap(([tool, { route, idempotencyKey }]) => {
    if (route === undefined) return [];
    const [, method, path] = /^(GET|POST|PUT|PATCH|DELETE) (\/\S*)$/.exec(route) ?? [];
    if (method && path) return [{ method, path, tool, idempotencyKey }];
    throw new InputError(`defineWorld("${name}"): the route of ${tool} is "${route}". Write it as "GET /items/{id}".`);
  });
}

function checkSpec(spec: AnyWorldSpec): void {
  if (typeof spec?.name !== "string" || !/^[\w.-]+$/.test(spec.name)) {
    throw new InputError(`defineWorld: the name is ${JSON.stringify(spec?.name)}. Use letters, digits, "_" and "-".`);
  }
  const refuse = (problem: string): InputError => new InputError(`defineWorld("${spec.name}"): ${problem}`);
  if (!isObject(spec.tools) || Object.keys(spec.tools).length === 0) {
    throw refuse("give at least one tool, as tools: {name: {effect, handler}}.");
  }
  for (const [name, tool] of Object.entries(spec.tools as AnyWorldSpec["tools"])) {
    if (typeof tool?.handler !== "function") throw refuse(`${name} needs a function as its handler.`);
    if (!EFFECTS.includes(tool.effect)) {
      throw refuse(`the effect of ${name} is ${JSON.stringify(tool.effect)}. Give one of ${EFFECTS.join(", ")}.`);
    }
  }
}
