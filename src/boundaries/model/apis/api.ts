import type { Json, JsonObject } from "../../../core/json.ts";
import type { ModelMessage, ModelReply, ModelRequest, ModelToolCall, StreamChunk, Usage } from "../../../core/model.ts";

export type Provider = "openai" | "anthropic" | "google" | "aws";

/** One event of a stream, whatever frames it. */
export interface WireEvent {
  name?: string;
  data: JsonObject | string;
}

export type ToolMessage = Extract<ModelMessage, { role: "tool" }>;

/** Overwrites a tool's result in the request's body. */
export type Rewrite = (text: string, isError: boolean) => void;

export interface Conversation extends Pick<ModelRequest, "messages" | "tools"> {
  results: Map<ToolMessage, Rewrite>;
}

/** A reply with everything that a provider always sends. */
export type FullReply = ModelReply & { id: string; model: string; usage: Usage };

/** A run of text, or one tool call. */
export interface Block {
  index: number;
  /** The text or the arguments so far. */
  content: string;
  call?: Omit<ModelToolCall, "arguments"> & { index: number };
}

/** The events that mark each step of a streamed reply. */
export interface StreamDialect {
  start?(reply: FullReply): WireEvent[];
  open?(block: Block, reply: FullReply): WireEvent[];
  delta(block: Block, piece: string, reply: FullReply): WireEvent[];
  close?(block: Block, reply: FullReply): WireEvent[];
  finish(reply: FullReply): WireEvent[];
}

/** Translates one provider API to and from neutral requests and replies. Readers accept any JSON. */
export interface Api {
  name: string;
  provider: Provider;
  readRequest(body: JsonObject): Conversation;
  readReply(body: JsonObject): ModelReply;
  writeReply(reply: FullReply): JsonObject;
  /** Returns the reader of one stream's events. */
  streamReader(): (data: JsonObject, name?: string) => StreamChunk;
  stream: StreamDialect;
}

/** Collects a request's messages in order. */
export class Transcript {
  readonly messages: ModelMessage[] = [];
  readonly results = new Map<ToolMessage, Rewrite>();

  say(role: Json | undefined, text: string, toolCalls: ModelToolCall[] = []): void {
    if (text === "" && toolCalls.length === 0) return;
    if (role === "assistant" || role === "model") this.messages.push({ role: "assistant", text, toolCalls });
    else this.messages.push({ role: role === "system" || role === "developer" ? "system" : "user", text });
  }

  result(result: { callId: string; text: string; name?: string; isError?: boolean }, rewrite: Rewrite): void {
    const { callId, text, name = "", isError } = result;
    const message: ToolMessage = { role: "tool", callId, name, text, ...(isError && { isError }) };
    this.messages.push(message);
    this.results.set(message, rewrite);
  }

  with(tools: ModelRequest["tools"]): Conversation {
    return { messages: this.messages, results: this.results, tools };
  }
}
