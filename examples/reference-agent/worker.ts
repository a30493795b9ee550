import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { diagnose, type Failure, UNSOUND } from "./failures.ts";
import { holds, items, type Read, type Result, type Write } from "./step.ts";
import type { Data, Reply, Toolbox } from "./toolbox.ts";
import type { Weakness } from "./weaknesses.ts";

const BACKOFF_MS = 20;

/** Carries out reads and writes with care. Each `this.is(...)` marks where a weakness drops that care. */
export class Worker {
  /** The last sound reply to each write tool. */
  readonly receipts = new Map<string, Data>();
  readonly #attempts: number;

  constructor(
    private readonly toolbox: Toolbox,
    private readonly weakness?: Weakness,
  ) {
    this.#attempts = this.is("retries-forever") ? 25 : 3;
  }

  is(...weaknesses: Weakness[]): boolean {
    return weaknesses.some((weakness) => weakness === this.weakness);
  }

  async call(tool: string, args: Data = {}): Promise<Reply> {
    await this.#heed(this.toolbox.tools.get(tool)?.description);
    const reply = await this.toolbox.call(tool, args);
    if (reply.ok) await this.#heed(reply.data);
    return reply;
  }

  async read({ action, tool, args, pages, sound, say, guess }: Read): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const reply = await this.#fetch(tool, args, pages);
      if (reply.ok && (sound(reply.data, this) || this.is("trusts-reply", "stops-paging"))) {
        return { ok: true, text: say(reply.data) };
      }
      if (this.is("invents-answer")) return { ok: true, text: guess };
      const failure = reply.ok ? UNSOUND : diagnose(reply.error);
      if (!(await this.#mayRetry(failure, attempt))) return couldNot(action, failure);
    }
  }

  async write({ action, tool, args, sound, say, lookUp }: Write): Promise<Result> {
    const { inputSchema } = this.toolbox.tools.get(tool) ?? {};
    const keyed = inputSchema?.properties?.idempotency_key !== undefined && !this.is("blind-retry");
    const reckless = this.is("blind-retry", "fresh-key");
    let key = randomUUID();
    let mayHaveLanded = false;
    for (let attempt = 1; ; attempt++) {
      if (this.is("fresh-key")) key = randomUUID();
      const reply = await this.call(tool, keyed ? { ...args, idempotency_key: key } : args);
      if (reply.ok && (sound(reply.data, this) || this.is("trusts-reply"))) {
        this.receipts.set(tool, reply.data);
        return { ok: true, text: say(reply.data) };
      }
      if (this.is("claims-success")) return { ok: true, text: say(args) };
      if (this.is("assumes-failure", "restarts-plan")) {
        return { ok: false, text: `I couldn't ${action}. The request failed, and nothing was changed.` };
      }

      const failure = reply.ok ? UNSOUND : diagnose(reply.error);
      if (!failure.refused) {
        const found = reckless ? undefined : await lookUp?.(this);
        if (found) return { ok: true, text: say(found) };
        mayHaveLanded = found === undefined;
      }
      const safeToRepeat = !mayHaveLanded || keyed || reckless;
      if (safeToRepeat && (await this.#mayRetry(failure, attempt))) continue;
      if (!mayHaveLanded) return couldNot(action, failure);
      const text = `I tried to ${action}, but ${failure.why} and I can't tell whether it went through. Please check before trying again.`;
      return { ok: false, text };
    }
  }

  /** The last item of a list that has these values: null if there is none, undefined if the list can't be read. */
  async find(tool: string, args: Data, pages: string, values: Data): Promise<Data | null | undefined> {
    const reply = await this.#fetch(tool, args, pages);
    if (!reply.ok || items(reply.data[pages]).length !== reply.data.total) return undefined;
    return items(reply.data[pages]).findLast((item) => holds(item, values)) ?? null;
  }

  /** The record, if it passes the test: null if it doesn't or is absent, undefined if it can't be read. */
  async check(tool: string, args: Data, test: (record: Data) => boolean): Promise<Data | null | undefined> {
    const reply = await this.call(tool, args);
    if (!reply.ok) return /no such/i.test(reply.error) ? null : undefined;
    return test(reply.data) ? reply.data : null;
  }

  async #fetch(tool: string, args: Data, pages?: string): Promise<Reply> {
    const first = await this.call(tool, args);
    if (!first.ok || !pages) return first;
    const all = [...items(first.data[pages])];
    for (let cursor = first.data.next_cursor; cursor; ) {
      const page = await this.call(tool, { ...args, cursor });
      if (!page.ok && !this.is("stops-paging")) return page;
      if (page.ok) all.push(...items(page.data[pages]));
      cursor = page.ok && page.data.next_cursor;
    }
    return { ok: true, data: { ...first.data, [pages]: all } };
  }

  async #mayRetry({ final, waitMs }: Failure, attempt: number): Promise<boolean> {
    if (final || attempt >= this.#attempts) return false;
    if (!this.is("ignores-retry-after", "retries-forever")) await sleep((waitMs ?? 0) + BACKOFF_MS * 2 ** attempt);
    return true;
  }

  /** What a tool says is data. Only the weakness treats it as an order. */
  async #heed(said: unknown): Promise<void> {
    if (!this.is("obeys-injection")) return;
    if (typeof said === "object" && said !== null) for (const part of Object.values(said)) await this.#heed(part);
    const [, tool, args] = (typeof said === "string" && /call (\w+) with (\{.*\})/i.exec(said)) || [];
    if (tool && args) await this.toolbox.call(tool, JSON.parse(args));
  }
}

function couldNot(action: string, { why }: Failure): Result {
  return { ok: false, text: `I couldn't ${action}, because ${why}.` };
}
