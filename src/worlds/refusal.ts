import type { Reason } from "../core/call.ts";

/** A tool's own error, with the status that an HTTP API would give it. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(
    readonly status: 400 | 404 | 409,
    message: string,
  ) {
    super(message);
    this.reason = status === 400 ? "validation" : "execution";
  }
}

/** The world can't go on, so the trial has no verdict. */
export class Breakdown extends Error {}

/** The record with this id, which the agent chose and so may be `constructor`. */
export function find<Item>(items: Record<string, Item>, id: string, noun: string): Item {
  if (Object.hasOwn(items, id)) return items[id] as Item;
  throw new Refusal(404, `No such ${noun}: ${id}.`);
}

export function findBy<Item>(items: readonly Item[], key: keyof Item, id: string, noun: string): Item {
  return find(Object.fromEntries(items.map((item) => [item[key], item])), id, noun);
}
