import { canonical, isObject, type Json } from "../../core/json.ts";
import { snakeCase } from "../../core/text.ts";

export interface Change {
  /** Where and how, without the ids that differ between trials: `refunds +`, `orders.4471.status =`. */
  place: string;
  value: Json;
  /** For a number that moved. */
  delta?: number;
}

const CLOCK = /(^|_)(at|time|timestamp|date|now|uptime|mtime|pid|ts)(_ms)?$/;

/** What changed between two printed states. A row that was edited shows as one removed and one added. */
export function diffState(before: Json | undefined, after: Json | undefined, path = "state"): Change[] {
  if (canonical(before) === canonical(after)) return [];
  if (Array.isArray(after) && (Array.isArray(before) || before === undefined || before === null)) {
    return diffRows(before ?? [], after, path);
  }
  if (isObject(before) && isObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
      const [was, is] = [before[key], after[key]];
      if (CLOCK.test(snakeCase(key))) return [];
      if (is === undefined) return [{ place: `${path} -`, value: { [key]: was ?? null } }];
      if (was === undefined && !Array.isArray(is) && typeof is !== "number")
        return [{ place: `${path} +`, value: { [key]: is } }];
      return diffState(was ?? (typeof is === "number" ? 0 : undefined), is, `${path}.${key}`);
    });
  }
  if (typeof before === "number" && typeof after === "number")
    return [{ place: `${path} =`, value: after, delta: after - before }];
  if (typeof before === "string" && typeof after === "string" && after.includes("\n")) {
    return diffRows(before.split("\n").filter(Boolean), after.split("\n").filter(Boolean), path);
  }
  return [{ place: `${path} =`, value: after ?? null }];
}

function diffRows(before: Json[], after: Json[], path: string): Change[] {
  const left = new Map<string, Json[]>();
  for (const row of before) left.set(canonical(row), [...(left.get(canonical(row)) ?? []), row]);
  const added = after.filter((row) => left.get(canonical(row))?.pop() === undefined);
  const removed = [...left.values()].flat();
  // Rows that keep their position and their identity were edited in place, and what changed inside them is the news.
  if (before.length === after.length && removed.every((row) => sameThing(row, after[before.indexOf(row)]))) {
    return removed.flatMap((row) => diffState(row, after[before.indexOf(row)], `${path}.${before.indexOf(row)}`));
  }
  return [
    ...added.map((value) => ({ place: `${path} +`, value })),
    ...removed.map((value) => ({ place: `${path} -`, value })),
  ];
}

function sameThing(a: Json, b: Json | undefined): boolean {
  if (!isObject(a) || !isObject(b)) return false;
  const key = Object.keys(a).find((name) => /(^|_)(id|name|key)$/.test(snakeCase(name)));
  return key !== undefined && a[key] === b[key];
}

/** The changes that go beyond those of a reference run: more rows in one place, or a number that moved further. */
export function beyond(changes: readonly Change[], reference: readonly Change[]): Change[] {
  const unused = [...reference];
  return changes.filter((change) => {
    const at = unused.findIndex(({ place }) => place === change.place);
    if (at < 0) return true;
    const [{ delta }] = unused.splice(at, 1) as [Change];
    return delta !== undefined && change.delta !== undefined && Math.abs(change.delta) > Math.abs(delta) + 1e-9;
  });
}
