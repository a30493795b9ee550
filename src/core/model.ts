import type { Json, JsonObject } from "./json.ts";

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
  /** Anything else that a fault wants of the boundary, such as a reset. */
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
