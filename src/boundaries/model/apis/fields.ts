import { isObject, type Json, type JsonObject } from "../../../core/json.ts";
import type { ModelReply, ModelRequest, Usage } from "../../../core/model.ts";

// Readers that take any JSON, since a body is whatever an agent or an upstream sent.

export const object = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});
export const objects = (value: Json | undefined): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);
export const string = (value: Json | undefined): string => (typeof value === "string" ? value : "");
export const number = (value: Json | undefined): number => (typeof value === "number" ? value : 0);

/** Content is a string, or a list of parts of which some have text. */
export function contentText(content: Json | undefined, separator = "\n"): string {
  if (typeof content === "string") return content;
  return objects(content)
    .flatMap(({ text, thought }) => (typeof text === "string" && thought !== true ? [text] : []))
    .join(separator);
}

export function toolSpec(spec: JsonObject, parameters: Json | undefined): ModelRequest["tools"] {
  if (typeof spec.name !== "string") return [];
  const description = string(spec.description);
  return [{ name: spec.name, ...(description && { description }), ...(parameters !== undefined && { parameters }) }];
}

export function usageOf(input: number, output: number, cached: number): { usage?: Usage } {
  if (input + output === 0) return {};
  return { usage: { inputTokens: input, outputTokens: output, ...(cached > 0 && { cachedTokens: cached }) } };
}

export function identity(id: Json | undefined, model: Json | undefined): Pick<ModelReply, "id" | "model"> {
  return { ...(string(id) && { id: string(id) }), ...(string(model) && { model: string(model) }) };
}
