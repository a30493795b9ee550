import { createHash } from "node:crypto";

type Key = string | number;

/**
 * Keyed randomness: a draw is a hash of its keys, not the next number of a sequence,
 * so calls that race can't change each other's draws. The same label gives the same draw.
 */
export interface Random {
  /** In [0, 1). */
  float(...label: Key[]): number;
  /** In [0, below). */
  int(below: number, ...label: Key[]): number;
  pick<T>(items: readonly T[], ...label: Key[]): T;
  /** Up to 64 lowercase hex digits. */
  hex(length: number, ...label: Key[]): string;
  fork(...keys: Key[]): Random;
}

export function keyedRandom(...keys: Key[]): Random {
  const digest = (label: Key[]): Buffer =>
    createHash("sha256")
      .update(JSON.stringify([keys, label]))
      .digest();
  const float = (...label: Key[]): number => digest(label).readUIntBE(0, 6) / 2 ** 48;
  const int = (below: number, ...label: Key[]): number => Math.floor(float(...label) * below);
  return {
    float,
    int,
    pick: <T>(items: readonly T[], ...label: Key[]): T => items[int(items.length, ...label)] as T,
    hex: (length, ...label) => digest(label).toString("hex").slice(0, length),
    fork: (...more) => keyedRandom(...keys, ...more),
  };
}
