import type { Outcome } from "../core/call.ts";
import { emptyReply, replyBuilder, type StreamChunk } from "../core/model.ts";
import type { RecordedOutcome } from "../core/trace.ts";

/**
 * Stores an outcome and returns the one to pass on. A stream is never buffered: its record grows as the chunks go by,
 * so a stream that is cut leaves exactly what was read.
 */
export function recordOutcome(outcome: Outcome, store: (recorded: RecordedOutcome) => void, done: () => void): Outcome {
  if (outcome.type !== "stream") {
    store(outcome);
    done();
    return outcome;
  }
  const reply = emptyReply();
  const add = replyBuilder(reply);
  store({ type: "value", value: reply });
  async function* tapped(chunks: AsyncIterable<StreamChunk>): AsyncGenerator<StreamChunk> {
    try {
      for await (const chunk of chunks) {
        add(chunk);
        yield chunk;
      }
    } finally {
      done();
    }
  }
  return { type: "stream", chunks: tapped(outcome.chunks) };
}
