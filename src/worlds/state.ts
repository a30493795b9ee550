import { isObject, type Json } from "../core/json.ts";
import { clip, suggestion } from "../core/text.ts";
import type { AnyWorldSpec } from "./spec.ts";

/** A fresh copy of a world's data with a scenario's override merged in, and whatever is wrong with the result. */
export function startingData(spec: AnyWorldSpec, override: Json | undefined): { data: unknown; problems: string[] } {
  const base = structuredClone(spec.state ?? {}) as Json;
  if (override === undefined || override === null) return { data: base, problems: [] };
  const data = merge(base, structuredClone(override));
  const problems = compareShapes(base, override, spec.stateSchema === undefined);
  if (problems.length > 0 || !spec.stateSchema) return { data, problems };
  for (const issue of spec.stateSchema.safeParse(data).error?.issues ?? []) {
    if (issue.code === "invalid_type") retype(data, issue.path, issue.expected);
  }
  const checked = spec.stateSchema.safeParse(data);
  const issues = checked.error?.issues ?? [];
  return { data: checked.data, problems: issues.map(({ path, message }) => `${path.join(".")}: ${message}.`) };
}

/** Takes "100" for 100 and the reverse, as the rest of a scenario does. */
function retype(data: Json, path: readonly PropertyKey[], expected: string): void {
  type Holder = Record<PropertyKey, unknown> | undefined;
  const holder = path.slice(0, -1).reduce((outer: Holder, key) => outer?.[key] as Holder, data as Holder);
  const key = path.at(-1) ?? "";
  const value = holder?.[key];
  if (holder && expected === "string" && typeof value === "number") holder[key] = String(value);
  if (holder && expected === "number" && typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value))
    holder[key] = Number(value);
}

/** JSON Merge Patch: objects merge, null removes a key, and anything else replaces. */
function merge(base: Json | undefined, patch: Json): Json {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function compareShapes(base: Json, override: Json, typesToo: boolean): string[] {
  if (kindOf(base) !== kindOf(override)) return [`Give ${kindOf(base)}, not ${clip(JSON.stringify(override), 40)}.`];
  if (!isObject(base) || !isObject(override)) return [];
  const known = Object.keys(base);
  return Object.entries(override).flatMap(([key, value]) => {
    if (known.length > 0 && !known.includes(key)) {
      return [`Unknown key "${key}". The keys are ${known.join(", ")}.${suggestion(key, known)}`];
    }
    const usual = base[key] ?? null;
    const differs = typesToo && usual !== null && kindOf(usual) !== kindOf(value);
    return differs ? [`${key}: give ${kindOf(usual)}, not ${clip(JSON.stringify(value), 40)}.`] : [];
  });
}

function kindOf(value: Json): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "a list" : isObject(value) ? "a mapping" : `a ${typeof value}`;
}
