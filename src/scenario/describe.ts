import { z } from "zod";
import type { Json } from "../core/json.ts";
import type { Schema } from "./schema-facts.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** One key of a map, as listings and reference pages give it. */
export interface KeyDescription {
  name: string;
  type: string;
  required: boolean;
  default?: Json;
  description?: string;
}

/** The JSON Schema of what a user may write, with `{}` for any JSON value. */
export function inputSchemaOf(schema: Schema): JsonSchema {
  const {
    $schema: _dialect,
    $defs: _recursive,
    ...converted
  } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
  });
  // Only "any JSON value" refers to itself, and the safe-integer bounds are noise.
  const plain = (key: string, value: unknown): unknown =>
    (key === "$ref" && typeof value === "string") ||
    (typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER)
      ? undefined
      : value;
  return JSON.parse(JSON.stringify(converted, plain)) as JsonSchema;
}

export function keysOf({ properties = {}, required = [] }: JsonSchema): KeyDescription[] {
  return Object.entries(properties as Record<string, JsonSchema>).map(([name, property]) => ({
    name,
    type: typeOf(property),
    required: required.includes(name) && property.default === undefined,
    default: property.default as Json | undefined,
    description: property.description,
  }));
}

export function parametersOf({ params }: { params?: Schema }): KeyDescription[] {
  return params ? keysOf(inputSchemaOf(params)) : [];
}

const TYPES: Record<string, string> = { string: "text", object: "map", integer: "whole number" };

function typeOf(schema: JsonSchema): string {
  const { type, items, const: only } = schema;
  const choices = schema.enum ?? (only === undefined ? undefined : [only]);
  if (choices) return choices.map(String).join(" | ");
  const branches =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) ? type.map((one) => ({ type: one })) : undefined);
  if (branches) return [...new Set(branches.map(typeOf))].join(" | ");
  if (type !== "array") return type ? (TYPES[String(type)] ?? String(type)) : "any";
  const member = typeof items === "object" && !Array.isArray(items) ? typeOf(items) : "any";
  return member === "any" ? "list" : `list of ${member.includes("|") ? `(${member})` : member}`;
}
