import type { JsonObject } from "../../core/json.ts";

export type AnyFunction = (...args: never[]) => unknown;

const NAME = /^[A-Za-z_$][\w$]*/;

/** A function's parameters as they are written, or none where its source can't be read that simply. */
function parametersOf(fn: AnyFunction): string[] {
  const source = Function.prototype.toString.call(fn).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const bare = /^(?:async\s+)?([\w$]+)\s*=>/.exec(source)?.[1];
  return bare ? [bare] : listAt(source, source.indexOf("("));
}

/** The comma-separated items inside the bracket at `open`. */
function listAt(source: string, open: number): string[] {
  const items = [""];
  let depth = 0;
  for (const [token] of source.slice(open + 1).matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|./gs)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token) && depth-- === 0) break;
    if (token === "," && depth === 0) items.push("");
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

export interface Signature {
  /** The arguments as one object: a lone object as itself, and otherwise by their parameters' names. */
  pack(args: unknown[]): { input: unknown; signal?: AbortSignal; unpack(input: unknown): unknown[] };
  /** The arguments' names, where the source shows them. */
  inputSchema?: JsonObject;
}

export function signatureOf(fn: AnyFunction): Signature {
  const written = parametersOf(fn);
  const nameAt = (index: number): string => NAME.exec(written[index] ?? "")?.[0] ?? `arg${index}`;
  const [first = ""] = written;
  const fields = first.startsWith("{") ? listAt(first, 0) : written.length > 1 ? written : [];
  const names = fields.flatMap((field) => NAME.exec(field)?.[0] ?? []).filter((name) => name !== "signal");
  const required = names.filter((name) =>
    fields.some((field) => NAME.exec(field)?.[0] === name && !field.includes("=")),
  );
  const inputSchema = { type: "object", properties: Object.fromEntries(names.map((name) => [name, {}])), required };
  return {
    ...(names.length > 0 && { inputSchema }),
    pack(args) {
      const signal = args.map(signalIn).find(Boolean);
      const data = [...args.keys()].filter((index) => !isOnlyOptions(args[index], index));
      const [lone] = args;
      if (data.length === 1 && data[0] === 0 && isRecord(lone)) {
        return { input: lone, signal, unpack: (input) => [input, ...args.slice(1)] };
      }
      const unpack = (input: unknown): unknown[] =>
        args.map((arg, index) => (data.includes(index) ? (input as Record<string, unknown>)[nameAt(index)] : arg));
      return { input: Object.fromEntries(data.map((index) => [nameAt(index), args[index]])), signal, unpack };
    },
  };
}

/** A signal, or a later argument that carries one, says how to make the call and not what it is. */
function isOnlyOptions(arg: unknown, index: number): boolean {
  return arg instanceof AbortSignal || (index > 0 && (arg === undefined || signalIn(arg) !== undefined));
}

export function signalIn(arg: unknown): AbortSignal | undefined {
  const options = isRecord(arg) ? arg : {};
  return [arg, options.signal, options.abortSignal].find((value) => value instanceof AbortSignal);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}
