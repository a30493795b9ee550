import type { Json } from "../../core/json.ts";

export const DEFAULT_MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
export const MAX_DEPTH = 500;

export function tooLarge(sender: string, limit: number): string {
  return `A message from ${sender} is over Misfire's limit of ${limit} bytes. Raise it with --max-message-bytes.`;
}

export function tooDeep(sender: string): string {
  return `A message from ${sender} is nested deeper than Misfire's limit of ${MAX_DEPTH} levels.`;
}

/** Deeper values would overflow the stack of whatever grades or stores them. */
export function isTooDeep(value: Json | undefined, room = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}

/** The value with null in place of whatever is too deep. */
export function pruned(value: Json, room = MAX_DEPTH): Json {
  if (typeof value !== "object" || value === null) return value;
  if (room === 0) return null;
  if (Array.isArray(value)) return value.map((item) => pruned(item, room - 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, pruned(item, room - 1)]));
}
