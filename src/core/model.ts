import { isObject, type Json, type JsonObject } from "./json.ts";

// Provider-neutral model traffic. These are type aliases, not interfaces, so that they count as Json.

export type ModelToolCall = { id: string; name: string /** JSON text, possibly cut. */; arguments: string };

export type ModelMessage =
  | { role: "system" | "user"; text: string }
  | { role: "assistant"; text: string; toolCalls: ModelToolCall[] }
  | { role: "tool"; callId: string; name: string; text: string; isError?: boolean };

export type ModelRequest = {
  api: string;
  model: string;
  stream: boolean;
  messages: ModelMessage[];
  tools: { name: string; description?: string; parameters?: Json }[];
};

export type Usage = { inputTokens: number; outputTokens: number; cachedTokens?: number; estimated?: boolean };

export type ModelReply = {
  text: string;
  toolCalls: ModelToolCall[];
  /** Null where the model never gave a stop reason: the reply is a fragment. */
  stop: "end" | "tool_calls" | "length" | "refusal" | null;
  /** The provider's id for it, by which a later request can refer to it. */
  id?: string;
  model?: string;
  /** The host that served it, where a gateway says so. */
  host?: string;
  usage?: Usage;
  costUsd?: number;
};

export interface StreamChunk {
  /** The bytes as they arrived. A chunk without them is encoded by the boundary. */
  bytes?: Uint8Array;
  text?: string;
  toolCalls?: { index: number; id?: string; name?: string; arguments?: string }[];
  /** Fields of the finished reply that this chunk settles. */
  settles?: Partial<Omit<ModelReply, "text" | "toolCalls">>;
  /** What a fault wants of the boundary: `{end: "reset"}`, `{end: "no_stop"}` or `{rerouted: true}`. */
  signal?: JsonObject;
}

export function emptyReply(): ModelReply {
  return { text: "", toolCalls: [], stop: null };
}

/** Returns a function that adds each chunk of one stream to `reply`. */
export function replyBuilder(reply: ModelReply): (chunk: StreamChunk) => void {
  const byIndex = new Map<number, ModelToolCall>();
  return (chunk) => {
    reply.text += chunk.text ?? "";
    for (const part of chunk.toolCalls ?? []) {
      let call = byIndex.get(part.index);
      if (!call) {
        call = { id: "", name: "", arguments: "" };
        byIndex.set(part.index, call);
        reply.toolCalls.push(call);
      }
      call.id ||= part.id ?? "";
      call.name ||= part.name ?? "";
      call.arguments += part.arguments ?? "";
    }
    Object.assign(reply, chunk.settles);
  };
}

export function isReply(value: Json | undefined): value is ModelReply {
  return isObject(value) && typeof value.text === "string" && Array.isArray(value.toolCalls);
}

export function hasContent(chunk: StreamChunk): boolean {
  return Boolean(chunk.text || chunk.toolCalls?.length);
}

/** A finished reply as a model would stream it: word by word, and arguments in pieces. */
export async function* chunksOf(reply: ModelReply): AsyncGenerator<StreamChunk> {
  const { text, toolCalls, stop, ...known } = reply;
  yield { settles: known };
  for (const word of text.match(/\s*\S+|\s+/g) ?? []) yield { text: word };
  for (const [index, { id, name, arguments: json }] of toolCalls.entries()) {
    yield { toolCalls: [{ index, id, name }] };
    for (const piece of json.match(/.{1,16}/gsu) ?? []) yield { toolCalls: [{ index, arguments: piece }] };
  }
  yield { settles: { stop } };
}

/** Reads a stream to its end. */
export async function collect(
  stream: AsyncIterable<StreamChunk>,
): Promise<{ reply: ModelReply; chunks: StreamChunk[] }> {
  const reply = emptyReply();
  const add = replyBuilder(reply);
  const chunks: StreamChunk[] = [];
  for await (const chunk of stream) {
    add(chunk);
    chunks.push(chunk);
  }
  return { reply, chunks };
}
