import { isObject, type Json, textOf, valueAt } from "../../../core/json.ts";
import { isTool, type Match } from "./condition.ts";
import type { View } from "./view.ts";

const PLACEHOLDER = /\{\{\s*([\w.-]+)\s*(\|\s*number\s*)?\}\}/g;

/** Fills in every `{{path}}`. A string that is one placeholder and nothing else keeps the value's type. */
export function fill(template: Json, view: View, match: Match): Json {
  if (Array.isArray(template)) return template.map((item) => fill(item, view, match));
  if (isObject(template)) {
    return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fill(item, view, match)]));
  }
  if (typeof template !== "string") return template;
  const resolve = (path: string, numeric: string | undefined): Json => {
    const value = lookUp(path, view, match);
    if (value === undefined) throw new Error(`{{${path}}} has no value in this conversation`);
    if (numeric && Number.isNaN(Number(value)))
      throw new Error(`{{${path}}} is "${textOf(value)}", which is no number`);
    return numeric ? Number(value) : value;
  };
  const [first] = template.matchAll(PLACEHOLDER);
  if (first?.[0] === template) return resolve(first[1] as string, first[2]);
  return template.replace(PLACEHOLDER, (_, path: string, numeric?: string) => textOf(resolve(path, numeric)));
}

function lookUp(path: string, view: View, { groups, step }: Match): Json | undefined {
  const [root, tool = "", ...rest] = path.split(".");
  if (root === "results") {
    const value = view.all.findLast((earlier) => !earlier.failed && isTool(tool, earlier.tool))?.value;
    return rest.length > 0 ? valueAt(value, rest.join(".")) : value;
  }
  const answered = step && { result: step.value, args: step.args, tool: step.tool };
  return valueAt({ task: view.task, model: view.request.model, match: groups, ...answered }, path);
}
