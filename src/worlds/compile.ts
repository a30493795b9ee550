import { fromJSONSchema, toJSONSchema, type ZodObject, type ZodType } from "zod";
import { InputError, messageOf } from "../core/errors.ts";
import { isObject, type Json, type JsonObject, valueAt } from "../core/json.ts";
import type { ToolInfo } from "../core/tool.ts";
import type { AnyWorldSpec, Schema, WorldTool } from "./spec.ts";

export interface CompiledTool {
  tool: WorldTool<unknown>;
  info: ToolInfo;
  parse(args: JsonObject): { args: JsonObject } | { problem: string };
}

const compiled = new WeakMap<AnyWorldSpec, Map<string, CompiledTool>>();

/** A world opens in every trial, so its schemas are converted once. */
export function compileTools(spec: AnyWorldSpec): Map<string, CompiledTool> {
  const tools =
    compiled.get(spec) ??
    new Map(
      Object.entries(spec.tools).map(([name, tool]) => {
        try {
          return [name, compile(name, tool)];
        } catch (error) {
          throw new InputError(`The tool ${name} of the world ${spec.name} has a bad schema: ${messageOf(error)}`);
        }
      }),
    );
  compiled.set(spec, tools);
  return tools;
}

function compile(name: string, tool: WorldTool<unknown>): CompiledTool {
  const { input = { type: "object", properties: {} }, output, effect, description } = tool;
  const inputSchema = jsonSchemaOf(input);
  const key = tool.idempotencyKey;
  if (key !== undefined && valueAt(inputSchema, `properties.${key}`) === undefined) {
    throw new Error(`its input has no argument "${key}", which idempotencyKey names.`);
  }
  const validator = isZod(input) ? input : fromJSONSchema(inputSchema);
  const hints = effect === "read" ? {} : { destructiveHint: effect === "irreversible", idempotentHint: false };
  const annotations = { readOnlyHint: effect === "read", ...hints, openWorldHint: false, ...tool.annotations };
  const outputSchema = output && { outputSchema: jsonSchemaOf(output) };
  return {
    tool,
    info: { name, description, inputSchema, ...outputSchema, annotations, effect, tracked: true },
    parse(given) {
      const args = relax(given, inputSchema);
      const { data, error } = validator.safeParse(args);
      if (!error) return { args: data as JsonObject };
      const problems = error.issues.map(({ path, message }) =>
        path.length === 1 && args[String(path[0])] === undefined
          ? `${String(path[0])} is required`
          : [path.join("."), message].filter(Boolean).join(": "),
      );
      return { problem: `Invalid arguments for ${name}: ${problems.join("; ")}.` };
    },
  };
}

/** Passes each text through its own argument's schema. What that refuses is kept as it is. */
export function normalArgs(input: Schema | undefined, args: JsonObject): JsonObject {
  const shape = (input && isZod(input) && (input as ZodObject).shape) || {};
  const entries = Object.entries(args).map(([name, value]) => {
    const normal = typeof value === "string" && Object.hasOwn(shape, name) && shape[name].safeParse(value).data;
    return [name, typeof normal === "string" ? normal : value];
  });
  return Object.fromEntries(entries);
}

function isZod(schema: Schema): schema is ZodType {
  return "_zod" in schema;
}

function jsonSchemaOf(schema: Schema): JsonObject {
  // The input side leaves objects open, so that a client which validates results accepts an added field.
  const converted = isZod(schema) ? toJSONSchema(schema, { io: "input" }) : schema;
  const noise = (key: string, value: unknown): boolean =>
    key === "$schema" || (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER);
  const json = JSON.parse(JSON.stringify(converted, (key, value) => (noise(key, value) ? undefined : value)));
  if (json.type !== "object") throw new Error('give z.object({...}) of zod 4, or a JSON Schema with type: "object".');
  return json;
}

/** Takes 4471 for "4471" and the reverse, and the null that strict function calling sends for an unused argument. */
function relax(args: JsonObject, { properties }: JsonObject): JsonObject {
  const entries = Object.entries(args).flatMap(([name, value]): [string, Json][] => {
    const property = isObject(properties) ? properties[name] : undefined;
    const type = isObject(property) ? property.type : undefined;
    if (typeof type !== "string") return [[name, value]];
    if (value === null && type !== "null") return [];
    if (type === "string" && typeof value === "number") return [[name, String(value)]];
    const numeric = typeof value === "string" && /^[-+]?\d+(\.\d+)?$/.test(value);
    return [[name, numeric && (type === "integer" || type === "number") ? Number(value) : value]];
  });
  return Object.fromEntries(entries);
}
