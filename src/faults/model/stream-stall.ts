import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { hasContent, type StreamChunk } from "../../core/model.ts";
import { streamOf } from "./reply.ts";

export const streamStall = defineFault({
  name: "stream_stall",
  summary: "The reply starts, and then goes silent with the connection open.",
  params: z.strictObject({
    seconds: z.number().positive().optional().describe("How long the silence lasts. By default it never ends."),
    after_chunks: z.int().min(0).default(1).describe("How many pieces of the reply arrive first."),
  }),
  kinds: ["model"],
  async apply(call, next, { params: { seconds, after_chunks }, sleep, tookEffect, noEffect }) {
    const outcome = await next(call);
    const stream = streamOf(call, outcome);
    if (!stream) {
      if (outcome.type !== "value") noEffect("the call had already failed");
      else if (seconds === undefined) return { type: "lost", how: "hang" };
      else await sleep(seconds * 1000);
      return outcome;
    }

    async function* stall(chunks: AsyncIterable<StreamChunk>): AsyncGenerator<StreamChunk> {
      let [pieces, stalled] = [0, false];
      for await (const chunk of chunks) {
        if (!stalled && (chunk.settles?.stop || (hasContent(chunk) && pieces++ >= after_chunks))) {
          stalled = true;
          await sleep((seconds ?? Number.POSITIVE_INFINITY) * 1000);
          if (seconds === undefined) return;
          // Lets the boundary notice a client that has left, before more is recorded as given to it.
          yield {};
        }
        yield chunk;
      }
    }
    tookEffect();
    return { type: "stream", chunks: stall(stream) };
  },
});
