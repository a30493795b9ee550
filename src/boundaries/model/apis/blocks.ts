import { type ModelReply, replyBuilder, type StreamChunk } from "../../../core/model.ts";
import type { Block, FullReply, StreamDialect, WireEvent } from "./api.ts";

/** A reply always has a block, if only one of empty text. */
export function blocksOf({ text, toolCalls }: ModelReply): Block[] {
  const calls = toolCalls.map(({ id, name, arguments: content }, index) => ({ content, call: { id, name, index } }));
  const parts = text === "" && calls.length > 0 ? calls : [{ content: text }, ...calls];
  return parts.map((part, index) => ({ ...part, index }));
}

/** Turns neutral chunks into one API's events, opening and closing its blocks. */
export class StreamWriter {
  readonly #add: (chunk: StreamChunk) => void;
  readonly #calls = new Map<number, Block>();
  #open?: Block;
  #blocks = 0;
  #started = false;
  #sequence = 0;

  constructor(
    private readonly dialect: StreamDialect,
    private readonly reply: FullReply,
  ) {
    this.#add = replyBuilder(reply);
  }

  write(chunk: StreamChunk): WireEvent[] {
    this.#add(chunk);
    const events = this.#started ? [] : (this.dialect.start?.(this.reply) ?? []);
    this.#started = true;
    if (chunk.text) this.#extend(this.#open && !this.#open.call ? this.#open : this.#begin(events), chunk.text, events);
    for (const { index, id = "", name = "", arguments: piece } of chunk.toolCalls ?? []) {
      const block = this.#calls.get(index) ?? this.#begin(events, { id, name, index: this.#calls.size });
      this.#calls.set(index, block);
      if (piece) this.#extend(block, piece, events);
    }
    return this.#numbered(events);
  }

  finish(): WireEvent[] {
    const events: WireEvent[] = [];
    if (this.#blocks === 0) this.#begin(events);
    this.#close(events);
    return this.#numbered([...events, ...this.dialect.finish(this.reply)]);
  }

  #begin(events: WireEvent[], call?: Block["call"]): Block {
    this.#close(events);
    this.#open = { index: this.#blocks++, content: "", call };
    events.push(...(this.dialect.open?.(this.#open, this.reply) ?? []));
    return this.#open;
  }

  #extend(block: Block, piece: string, events: WireEvent[]): void {
    block.content += piece;
    events.push(...this.dialect.delta(block, piece, this.reply));
  }

  #close(events: WireEvent[]): void {
    if (this.#open) events.push(...(this.dialect.close?.(this.#open, this.reply) ?? []));
  }

  #numbered(events: WireEvent[]): WireEvent[] {
    for (const { data } of events) {
      if (typeof data === "object" && "sequence_number" in data) data.sequence_number = this.#sequence++;
    }
    return events;
  }
}
