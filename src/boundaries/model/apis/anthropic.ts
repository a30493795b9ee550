import type { Json, JsonObject } from "../../../core/json.ts";
import type { ModelToolCall, Usage } from "../../../core/model.ts";
import { completeMembers } from "../../../core/model-tools.ts";
import { type Api, type Block, type FullReply, Transcript, type WireEvent } from "./api.ts";
import { blocksOf } from "./blocks.ts";
import { contentText, identity, number, object, objects, string, toolSpec, usageOf } from "./fields.ts";
import { readStop, type StopNames } from "./stops.ts";

const STOPS: StopNames = { end: "end_turn", tool_calls: "tool_use", length: "max_tokens", refusal: "refusal" };

/** Anthropic Messages. */
export const anthropic: Api = {
  name: "anthropic",
  provider: "anthropic",
  writeReply,

  readRequest(body) {
    const transcript = new Transcript();
    transcript.say("system", contentText(body.system));
    for (const { role, content } of objects(body.messages)) {
      for (const block of objects(content).filter(({ type }) => type === "tool_result")) {
        transcript.result(
          { callId: string(block.tool_use_id), text: contentText(block.content), isError: block.is_error === true },
          (text, isError) => Object.assign(block, { content: text, is_error: isError }),
        );
      }
      transcript.say(role, contentText(content), readCalls(content));
    }
    return transcript.with(objects(body.tools).flatMap((tool) => toolSpec(tool, tool.input_schema)));
  },

  readReply: (body) => ({
    text: contentText(body.content, ""),
    toolCalls: readCalls(body.content),
    stop: readStop(STOPS, body.stop_reason) ?? "end",
    ...identity(body.id, body.model),
    ...readUsage(object(body.usage)),
  }),

  streamReader() {
    const usage: JsonObject = {};
    // The provider's own tools stream their input in the same way, and are no calls of the agent's.
    const calls = new Set<number>();
    return (data) => {
      const index = number(data.index);
      const [message, block, delta] = [object(data.message), object(data.content_block), object(data.delta)];
      if (block.type === "tool_use") {
        calls.add(index);
        return { toolCalls: [{ index, id: string(block.id), name: string(block.name) }] };
      }
      if (calls.has(index) && delta.partial_json)
        return { toolCalls: [{ index, arguments: string(delta.partial_json) }] };
      for (const [key, count] of Object.entries(object(message.usage ?? data.usage))) if (count) usage[key] = count;
      const stop = readStop(STOPS, delta.stop_reason);
      const settles = { ...identity(message.id, message.model), ...readUsage(usage), ...(stop && { stop }) };
      return { text: string(delta.text ?? block.text), settles };
    };
  },

  stream: {
    start: (reply) => [event("message_start", { message: { ...writeReply(reply), content: [], stop_reason: null } })],
    open: (block) => [event("content_block_start", { index: block.index, content_block: writeBlock(block) })],
    delta({ index, call }, piece) {
      const delta: Json = call
        ? { type: "input_json_delta", partial_json: piece }
        : { type: "text_delta", text: piece };
      return [event("content_block_delta", { index, delta })];
    },
    close: ({ index }) => [event("content_block_stop", { index })],
    finish({ stop, usage }) {
      const delta = { stop_reason: stop && STOPS[stop], stop_sequence: null };
      return [event("message_delta", { delta, usage: writeUsage(usage) }), event("message_stop", {})];
    },
  },
};

function readCalls(content: Json | undefined): ModelToolCall[] {
  return objects(content)
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => ({ id: string(id), name: string(name), arguments: JSON.stringify(input ?? {}) }));
}

function readUsage(usage: JsonObject): { usage?: Usage } {
  const cached = number(usage.cache_read_input_tokens);
  const input = number(usage.input_tokens) + number(usage.cache_creation_input_tokens) + cached;
  return usageOf(input, number(usage.output_tokens), cached);
}

function writeReply(reply: FullReply): JsonObject {
  const { id, model, stop, usage } = reply;
  const ending = { stop_reason: stop && STOPS[stop], stop_sequence: null, usage: writeUsage(usage) };
  return { id, type: "message", role: "assistant", model, content: blocksOf(reply).map(writeBlock), ...ending };
}

function writeBlock({ call, content }: Block): JsonObject {
  if (!call) return { type: "text", text: content };
  return { type: "tool_use", id: call.id, name: call.name, input: completeMembers(content) };
}

function writeUsage(usage: Usage): JsonObject {
  return { input_tokens: usage.inputTokens, output_tokens: usage.outputTokens };
}

function event(type: string, fields: JsonObject): WireEvent {
  return { name: type, data: { type, ...fields } };
}
