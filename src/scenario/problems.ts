import { isAbsolute, relative, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { clip } from "../core/text.ts";
import type { Item } from "./item.ts";

const MAX_LISTED = 50;

/** Collects what is wrong with one file, so that the user can mend it all at once. */
export class Problems {
  readonly #found: { line: number; text: string }[] = [];

  /** Without a file, the data came from code and has no lines. */
  constructor(readonly file?: string) {}

  get count(): number {
    return this.#found.length;
  }

  add({ line, path }: Pick<Item, "line"> & Partial<Item>, message: string): undefined {
    const place = this.file === undefined ? "" : `${this.file}:${line}: `;
    this.#found.push({ line, text: `${place}${path ? `${clip(path, 100)}: ` : ""}${message}` });
    return undefined;
  }

  /** Throws this problem and those before it, where reading can't go on. */
  stop(item: Pick<Item, "line"> & Partial<Item>, message: string): never {
    this.add(item, message);
    throw this.#error();
  }

  throwIfAny(): void {
    if (this.count > 0) throw this.#error();
  }

  #error(): InputError {
    const lines = [...new Set(this.#found.toSorted((a, b) => a.line - b.line).map(({ text }) => text))];
    const more =
      lines.length > MAX_LISTED ? [`${this.file ?? "scenario"}:1: And ${lines.length - MAX_LISTED} more.`] : [];
    return new InputError([...lines.slice(0, MAX_LISTED), ...more].join("\n"));
  }
}

/** A path as messages give it: as the user typed it, or relative to `cwd` where it lies below. */
export function shownPath(path: string, cwd = process.cwd()): string {
  const short = relative(cwd, resolve(cwd, path));
  return short === "" || short.startsWith("..") || isAbsolute(short) ? path : short;
}

/** A value as a message quotes it. */
export function shownValue({ value, written, entries, items }: Item): string {
  if (entries) return "a map";
  if (items) return items.length > 0 ? "a list" : "an empty list";
  if (value === null || value === undefined) return "empty";
  if (typeof value === "string") return JSON.stringify(clip(value, 80));
  if (typeof value === "object" || typeof value === "function") return `a ${value.constructor?.name ?? "object"}`;
  return clip(written ?? String(value), 80);
}
