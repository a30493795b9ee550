import { InputError } from "../core/errors.ts";

/** A value from a user's file, with where and how it was written. */
export interface Item {
  value: unknown;
  /** From 1. */
  line: number;
  /** Such as `faults[0].params`. Empty at the top. */
  path: string;
  /** An unquoted scalar's own characters. */
  written?: string;
  /** What follows an unquoted `#` that looks like part of the value. */
  dropped?: string;
  entries?: Map<string, Item>;
  items?: Item[];
}

export const MAX_DEPTH = 64;
export const MAX_VALUES = 200_000;

export function pathTo(parent: string, step: string | number): string {
  return typeof step === "number" ? `${parent}[${step}]` : parent ? `${parent}.${step}` : step;
}

type Place = Pick<Item, "line" | "path">;

export function mapItem({ line, path }: Place, from: Iterable<readonly [string, Item | undefined]>): Item {
  const entries = new Map([...from].filter((entry): entry is [string, Item] => entry[1] !== undefined));
  return { line, path, entries, value: Object.fromEntries([...entries].map(([key, item]) => [key, item.value])) };
}

export function listItem({ line, path }: Place, items: Item[]): Item {
  return { line, path, items, value: items.map((item) => item.value) };
}

/** A copy of a map with these keys set, or removed where the item is undefined. */
export function withEntries(item: Item, changes: Record<string, Item | undefined>): Item {
  return mapItem(item, new Map([...(item.entries ?? []), ...Object.entries(changes)]));
}

/** The members of a list, where one value stands for a list of one, and an empty key for none. */
export function membersOf(item: Item | undefined): Item[] {
  return item?.items ?? (item === undefined || item.value === null ? [] : [item]);
}

/** Wraps data that was made by code. Definitions and other objects that aren't plain data stay whole. */
export function itemOf(value: unknown, { line, path }: Place = { line: 1, path: "" }, depth = 0): Item {
  if (depth > MAX_DEPTH) {
    throw new InputError(`The data is nested more than ${MAX_DEPTH} levels deep, or holds itself. Flatten it.`);
  }
  const child = (member: unknown, step: string | number): Item =>
    itemOf(member, { line, path: pathTo(path, step) }, depth + 1);
  if (Array.isArray(value)) return listItem({ line, path }, Array.from(value, child));
  if (!isPlainObject(value) || definitionKind(value)) return { value, line, path };
  const given = Object.entries(value).filter(([, member]) => member !== undefined);
  return mapItem(
    { line, path },
    given.map(([key, member]) => [key, child(member, key)]),
  );
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Recognises what defineFault, defineProbe and defineWorld return. */
export function definitionKind(value: unknown): "fault" | "probe" | "world" | undefined {
  if (!isPlainObject(value) || !Object.values(value).some((member) => typeof member === "function")) return undefined;
  return (["fault", "probe", "world"] as const).find((kind) => kind === value.defines);
}
