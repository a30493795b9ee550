import { Writable } from "node:stream";
import { splitLines } from "../../boundaries/mcp/lines.ts";
import type { LoadedScenario } from "../../core/scenario.ts";
import { line } from "../../report/console/style.ts";
import type { RunOptions } from "../../runner/context.ts";
import { redactorOfLoaded } from "../../runner/redactor.ts";

const LONGEST_LOG_LINE = 2 ** 20;

/** Makes text from servers and agents fit to print: one line, with no secret and no control character. */
export async function cleaner(
  scenarios: readonly LoadedScenario[],
  options: RunOptions,
  command?: readonly string[],
): Promise<(text: string) => string> {
  const redactor = await redactorOfLoaded(scenarios, options, command);
  return (text) => line(redactor.text(text));
}

/** Passes a server's log on to stderr without its secrets. Whole lines are searched, since a chunk may split one. */
export async function redactedLog(loaded: LoadedScenario): Promise<Writable> {
  const redactor = await redactorOfLoaded([loaded], {});
  const lines = splitLines(
    LONGEST_LOG_LINE,
    (bytes) => console.error(redactor.text(bytes.toString())),
    () => console.error("misfire: a line of the server's log was over 1 MiB, and is left out."),
  );
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      lines.push(chunk);
      done();
    },
    final(done) {
      lines.end();
      done();
    },
  });
}
