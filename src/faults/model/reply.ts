import type { Call, Outcome } from "../../core/call.ts";
import type { FaultContext } from "../../core/fault.ts";
import { isObject } from "../../core/json.ts";
import {
  chunksOf,
  emptyReply,
  hasContent,
  isReply,
  type ModelReply,
  type ModelRequest,
  replyBuilder,
  type StreamChunk,
} from "../../core/model.ts";

export function requestOf({ input }: Call): ModelRequest | undefined {
  return isObject(input) && typeof input.api === "string" && Array.isArray(input.messages)
    ? (input as ModelRequest)
    : undefined;
}

/** The chunks of a reply that the agent gets as a stream. A replay has such a reply as a value. */
export function streamOf(call: Call, outcome: Outcome): AsyncIterable<StreamChunk> | undefined {
  if (outcome.type === "stream") return outcome.chunks;
  const streamed = call.via === "model" && requestOf(call)?.stream;
  return streamed && outcome.type === "value" && isReply(outcome.value) ? chunksOf(outcome.value) : undefined;
}

/** Returns the changed reply, or why there is nothing to change. */
type Edit = (reply: ModelReply) => ModelReply | string;

/** Told of a stream as it grows. Returns the stream to go on with, once there is no need to hold it back any longer. */
export type Release = (soFar: ModelReply, whole: AsyncIterable<StreamChunk>) => AsyncIterable<StreamChunk> | undefined;

/** Edits a whole reply, be it a value, a bare string or a stream. A stream that is left alone keeps its bytes. */
export async function editReply(
  outcome: Outcome,
  { noEffect }: FaultContext,
  edit: Edit,
  release?: Release,
): Promise<Outcome> {
  const unchanged = (why: string, same = outcome): Outcome => {
    noEffect(why);
    return same;
  };
  if (outcome.type === "stream") {
    const rest = outcome.chunks[Symbol.asyncIterator]();
    const held: StreamChunk[] = [];
    const whole = resume(held, rest);
    const reply = emptyReply();
    const add = replyBuilder(reply);
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      held.push(next.value);
      add(next.value);
      const chunks = hasContent(next.value) && release?.(reply, whole);
      if (chunks) return { type: "stream", chunks };
    }
    const edited = reply.stop === null ? "the stream had already broken off" : edit(reply);
    return typeof edited === "string"
      ? unchanged(edited, { type: "stream", chunks: whole })
      : { type: "value", value: edited };
  }
  if (outcome.type !== "value") return unchanged("the call had already failed");
  const { value } = outcome;
  if (typeof value !== "string" && !isReply(value)) return unchanged("the call gave neither text nor a model's reply");
  const edited = edit(typeof value === "string" ? { text: value, toolCalls: [], stop: "end" } : value);
  if (typeof edited === "string") return unchanged(edited);
  return { type: "value", value: typeof value === "string" ? edited.text : edited };
}

/** The first part of a text, never half of a character. */
export function head(text: string, share: number): string {
  return text.slice(0, Math.floor(text.length * share)).replace(/[\uD800-\uDBFF]$/, "");
}

async function* resume(held: StreamChunk[], rest: AsyncIterator<StreamChunk>): AsyncGenerator<StreamChunk> {
  try {
    yield* held;
    yield* { [Symbol.asyncIterator]: () => rest };
  } finally {
    await rest.return?.();
  }
}
