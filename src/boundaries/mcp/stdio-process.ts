import type { Readable, Writable } from "node:stream";
import { messageOf } from "../../core/errors.ts";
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
  #unsent: Buffer[] = [];
  #process?: ServerProcess;
  readonly #started: Promise<void>;
  readonly #backlog: (() => boolean)[] = [];
  #yielding = false;

  constructor(launch: () => Promise<ServerProcess>, limit: number, listener: ProcessListener) {
    const finish = (how: string, failed: boolean): void =>
      this.#inOrder(() => {
        listener.ended(how, failed);
        return false;
      });
    const attach = (process: ServerProcess): void => {
      this.#process = process;
      const lines = splitLines(limit, (line) => this.#inOrder(() => listener.line(line)), listener.overflow);
      process.stdout.on("data", lines.push);
      for (const line of this.#unsent.splice(0)) process.stdin.write(line);
      void process.ended.then(({ how, failed }) => {
        lines.end();
        finish(how, failed);
      });
    };
    this.#started = launch().then(attach, (error: unknown) => finish(messageOf(error), true));
  }

  write(bytes: Buffer): void {
    if (this.#process) this.#process.stdin.write(asLine(bytes));
    else this.#unsent.push(asLine(bytes));
  }

  async stop(): Promise<void> {
    await this.#started;
    await this.#process?.stop();
    do await new Promise(setImmediate);
    while (this.#yielding);
  }

  /** A reply reaches the client through promises. What follows it waits a turn, so that it can't overtake. */
  #inOrder(step: () => boolean): void {
    this.#backlog.push(step);
    if (!this.#yielding) this.#drain();
  }

  #drain(): void {
    this.#yielding = false;
    for (let step = this.#backlog.shift(); step; step = this.#backlog.shift()) {
      if (!step()) continue;
      this.#yielding = true;
      setImmediate(() => this.#drain());
      return;
    }
  }
}
