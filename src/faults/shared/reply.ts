import type { Outcome, StreamOutcome } from "../../core/call.ts";
import type { FaultDefinition } from "../../core/fault.ts";
import { isObject, type Json } from "../../core/json.ts";
import { emptyReply, type ModelReply, replyBuilder, type StreamChunk } from "../../core/model.ts";
import { edited, Unchanged } from "./edit.ts";

type Apply<Params> = FaultDefinition<Params>["apply"];

/** Reads a stream to its end, and gives the reply that it added up to. */
export async function settle(outcome: Outcome, keep?: StreamChunk[]): Promise<Exclude<Outcome, StreamOutcome>> {
  if (outcome.type !== "stream") return outcome;
  const reply = emptyReply();
  const add = replyBuilder(reply);
  for await (const chunk of outcome.chunks) {
    add(chunk);
    keep?.push(chunk);
  }
  return { type: "value", value: reply };
}

export function isReply(value: Json): value is ModelReply {
  return isObject(value) && typeof value.text === "string" && Array.isArray(value.toolCalls);
}

/** Extends a result fault to a model's reply, streamed or not. A stream is edited as a whole, not chunk by chunk. */
export function orReply<Params>(
  onData: Apply<Params>,
  edit: (
    reply: ModelReply,
    context: Parameters<Apply<Params>>[2],
    call: Parameters<Apply<Params>>[0],
  ) => Json | Unchanged,
): Apply<Params> {
  return async (call, next, context) => {
    if (call.kind !== "model") return onData(call, next, context);
    const outcome = await next(call);
    const chunks: StreamChunk[] = [];
    const whole = await settle(outcome, chunks);
    const changed = edited(whole, context, (value) =>
      isReply(value) ? edit(value, context, call) : new Unchanged("the model's reply could not be read"),
    );
    if (changed !== whole) return changed;
    return outcome.type === "stream" ? { type: "stream", chunks: replayed(chunks) } : outcome;
  };
}

async function* replayed(chunks: StreamChunk[]): AsyncGenerator<StreamChunk> {
  yield* chunks;
}

/** Changes the arguments of a reply's tool calls, or its text if it has none. */
export function withOutput(reply: ModelReply, change: (text: string) => string): ModelReply {
  if (reply.toolCalls.length === 0) return { ...reply, text: change(reply.text) };
  return { ...reply, toolCalls: reply.toolCalls.map((call) => ({ ...call, arguments: change(call.arguments) })) };
}
