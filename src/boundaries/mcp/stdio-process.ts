import type { Readable, Writable } from "node:stream";
import { messageOf } from "../../core/errors.ts";
import { directWriter } from "./direct-writer.ts";
import { asLine, splitLines } from "./lines.ts";

export interface ServerProcess {
  stdin: Writable;
  stdout: Readable;
  /** Once it has exited and its output has been read: how it ended, and whether that was a failure of its own. */
  ended: Promise<{ how: string; failed: boolean }>;
  /** Closes its input, and ends it if that doesn't. */
  stop(): Promise<void>;
}

export interface ProcessListener {
  /** True if the line settled a request. */
  line(line: Buffer): boolean;
  overflow(): void;
  ended(how: string, failed: boolean): void;
}

/** One run of a stdio server. It can be written to before it has started. */
export class RunningServer {
  readonly #unsent: Buffer[] = [];
  #write = (line: Buffer): void => void this.#unsent.push(line);
  #process?: ServerProcess;
  readonly #started: Promise<void>;
  readonly #backlog: (() => boolean)[] = [];
  #yielding = false;

  constructor(launch: () => Promise<ServerProcess>, limit: number, listener: ProcessListener) {
    const finish = (how: string, failed: boolean): void => {
      this.#backlog.push(() => {
        listener.ended(how, failed);
        return false;
      });
      setImmediate(() => this.#drain());
    };
    const attach = (process: ServerProcess): void => {
      this.#process = process;
      const lines = splitLines(limit, (line) => this.#backlog.push(() => listener.line(line)), listener.overflow);
      process.stdout.on("data", (chunk: Buffer) => {
        lines.push(chunk);
        this.#drain();
      });
      this.#write = directWriter(process.stdin);
      for (const line of this.#unsent.splice(0)) this.#write(line);
      void process.ended.then(({ how, failed }) => {
        lines.end();
        finish(how, failed);
      });
    };
    this.#started = launch().then(attach, (error: unknown) => finish(messageOf(error), true));
  }

  write(bytes: Buffer): void {
    this.#write(asLine(bytes));
  }

  async stop(): Promise<void> {
    await this.#started;
    await this.#process?.stop();
    do await new Promise(setImmediate);
    while (this.#backlog.length > 0);
  }

  /** A reply reaches the client through promises. What follows it waits a turn, so that it can't overtake. */
  #drain(): void {
    if (this.#yielding) return;
    let settled = false;
    while (!settled && this.#backlog.length > 0) settled = this.#backlog.shift()?.() ?? false;
    if (this.#backlog.length === 0) return;
    this.#yielding = true;
    setImmediate(() => {
      this.#yielding = false;
      this.#drain();
    });
  }
}
