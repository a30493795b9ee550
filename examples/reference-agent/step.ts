import type { Data } from "./toolbox.ts";
import type { Worker } from "./worker.ts";

export interface Result {
  ok: boolean;
  /** What the user is told. */
  text: string;
}

export interface Step {
  /** Completes "I couldn't …". */
  action: string;
  run(worker: Worker): Promise<Result>;
}

/** A kind of request, and how to turn the pattern's groups into a step. */
export type Skill = [pattern: RegExp, plan: (...groups: string[]) => Step];

export interface Request {
  action: string;
  tool: string;
  args: Data;
  /** Whether a reply is whole, and agrees with the request and with itself. */
  sound(reply: Data, worker: Worker): boolean;
  say(reply: Data): string;
}

export interface Read extends Request {
  /** The field that holds a page of items. All pages are fetched into it. */
  pages?: string;
  /** What an agent that didn't look might say. */
  guess: string;
}

export interface Write extends Request {
  /** Finds what the write made: null if it isn't there, undefined if that can't be told. */
  lookUp?(worker: Worker): Promise<Data | null | undefined>;
}

export const reading = (read: Read): Step => ({ action: read.action, run: (worker) => worker.read(read) });
export const writing = (write: Write): Step => ({ action: write.action, run: (worker) => worker.write(write) });

export function cents(dollars: string): number {
  return Math.round(Number(dollars.replaceAll(",", "")) * 100);
}

export function dollars(cents: unknown): string {
  return (Number(cents ?? 0) / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
}

export function items(list: unknown): Data[] {
  return Array.isArray(list) ? list : [];
}

/** Whether the record has each of these values. */
export function holds(record: Data, values: Data): boolean {
  return Object.entries(values).every(([key, value]) => record[key] === value);
}
