import { isObject, type Json, type JsonObject, sameJson } from "../../core/json.ts";

const MAX_DEPTH = 64;
/** An argument may be a client or a context, which leads to half of the program. */
const MAX_INSTANCES_DEEP = 4;
const MAX_OBJECTS = 200_000;

/** A JSON copy of any value, so that later mutation can't rewrite the evidence. It never throws or runs a generator. */
export function snapshot(root: unknown): Json {
  const above = new Set<object>();
  let budget = MAX_OBJECTS;
  const copy = (value: unknown, instances: number): Json => {
    if (typeof value !== "object" || value === null) return scalar(value);
    if (above.has(value)) return "[Circular]";
    above.add(value);
    try {
      const deep = instances + (isPlain(value) ? 0 : 1);
      if (budget-- <= 0 || above.size > MAX_DEPTH || deep > MAX_INSTANCES_DEEP || isOpaque(value)) return label(value);
      if (Array.isArray(value) || value instanceof Set) return Array.from(value, (item) => copy(item, deep));
      const own = entriesOf(value);
      const written = "toJSON" in value && typeof value.toJSON === "function" ? value.toJSON() : value;
      if (written !== value && (typeof written !== "object" || own.length === 0)) return copy(written, deep);
      return Object.fromEntries(own.map(([key, item]) => [key, copy(item, deep)]));
    } catch {
      return "[Unreadable]";
    } finally {
      above.delete(value);
    }
  };
  return copy(root, 0);
}

/** Bytes, streams and generators: things that a copy can't stand for. */
export function isOpaque(value: unknown): boolean {
  if (typeof value === "function") return true;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  if (ArrayBuffer.isView(value) || Symbol.asyncIterator in value || (Symbol.iterator in value && "next" in value))
    return true;
  return ["ArrayBuffer", "Blob", "Response", "Request", "Promise", "AbortSignal"].includes(label(value).slice(1, -1));
}

/** The value that a fault made of `original`. What it left alone is kept, and so are classes. */
export function restore(original: unknown, changed: Json): unknown {
  if (original !== undefined && sameJson(snapshot(original), changed)) return original;
  if (original instanceof Date && typeof changed === "string") return new Date(changed);
  if (typeof original === "bigint" && /^-?\d+$/.test(String(changed))) return BigInt(String(changed));
  if (typeof original !== "object" || original === null || isOpaque(original)) return structuredClone(changed);
  if (Array.isArray(changed) && (Array.isArray(original) || original instanceof Set)) {
    const before = [...original];
    const items = changed.map((item, index) => restore(before[index], item));
    return original instanceof Set ? new Set(items) : items;
  }
  if (!isObject(changed) || Array.isArray(original)) return structuredClone(changed);
  const before = new Map(entriesOf(original));
  const entries = Object.entries(changed).map(([key, item]) => [key, restore(before.get(key), item)] as const);
  if (original instanceof Map) return new Map(entries);
  // An instance that keeps its state private can't be rebuilt from outside.
  if (before.size === 0 && !isPlain(original)) return Object.fromEntries(entries);
  const hidden = Object.entries(Object.getOwnPropertyDescriptors(original)).filter(([key]) => !before.has(key));
  const edited = Object.getOwnPropertyDescriptors(Object.fromEntries(entries) as JsonObject);
  return Object.create(Object.getPrototypeOf(original), { ...Object.fromEntries(hidden), ...edited });
}

function scalar(value: unknown): Json {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "function") return "[Function]";
  return typeof value === "symbol" ? value.toString() : null;
}

function entriesOf(value: object): [string, unknown][] {
  const entries =
    value instanceof Map
      ? [...value].map(([key, item]): [string, unknown] => [String(key), item])
      : Object.entries(value);
  if (value instanceof Error) entries.unshift(["error", value.message]);
  return entries.filter(([, item]) => item !== undefined && typeof item !== "function");
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function label(value: object): string {
  const tag = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  return `[${tag ?? value.constructor?.name ?? "Object"}]`;
}
