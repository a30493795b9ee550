import { type Json, type JsonObject, textOf } from "../../../core/json.ts";
import type { ModelReply, ModelToolCall, Usage } from "../../../core/model.ts";
import { type Api, type FullReply, Transcript, type WireEvent } from "./api.ts";
import { contentText, identity, number, object, objects, string, toolSpec, usageOf } from "./fields.ts";
import { readStop, type StopNames } from "./stops.ts";

const STOPS: StopNames = { end: "stop", tool_calls: "tool_calls", length: "length", refusal: "content_filter" };

/** OpenAI Chat Completions. */
export const chat: Api = {
  name: "chat",
  provider: "openai",

  readRequest(body) {
    const transcript = new Transcript();
    for (const message of objects(body.messages)) {
      const text = contentText(message.content);
      if (message.role !== "tool") transcript.say(message.role, text, objects(message.tool_calls).map(readCall));
      else
        transcript.result({ callId: string(message.tool_call_id), text }, (content) =>
          Object.assign(message, { content }),
        );
    }
    const specs = objects(body.tools).map((tool) => object(tool.function));
    return transcript.with(specs.flatMap((spec) => toolSpec(spec, spec.parameters)));
  },

  readReply(body) {
    const choice = firstChoice(body);
    const { content, refusal, tool_calls } = object(choice.message);
    return {
      text: contentText(content, "") || string(refusal),
      toolCalls: objects(tool_calls).map(readCall),
      // A whole body is a whole reply, even from a server that leaves the reason out.
      stop: readStop(STOPS, choice.finish_reason) ?? "end",
      ...settled(body),
    };
  },

  writeReply(reply) {
    const calls = reply.toolCalls.map(({ id, ...call }) => ({ id, type: "function", function: call }));
    const content = reply.text === "" && calls.length > 0 ? null : reply.text;
    const message = { role: "assistant", content, refusal: null, ...(calls.length > 0 && { tool_calls: calls }) };
    const choice = { index: 0, message, logprobs: null, finish_reason: reply.stop && STOPS[reply.stop] };
    return { ...envelope(reply, "chat.completion"), choices: [choice], usage: writeUsage(reply.usage) };
  },

  streamReader: () => (data) => {
    const choice = firstChoice(data);
    const { content, refusal, tool_calls } = object(choice.delta);
    const stop = readStop(STOPS, choice.finish_reason);
    return {
      text: string(content) || string(refusal),
      toolCalls: objects(tool_calls).map((call, at) => ({ index: number(call.index ?? at), ...readCall(call) })),
      settles: { ...settled(data), ...(stop && { stop }) },
    };
  },

  stream: {
    start: (reply) => [event(reply, { role: "assistant", content: "" })],
    open({ call }, reply) {
      if (!call) return [];
      const opening = {
        index: call.index,
        id: call.id,
        type: "function",
        function: { name: call.name, arguments: "" },
      };
      return [event(reply, { tool_calls: [opening] })];
    },
    delta: ({ call }, piece, reply) => [
      event(reply, call ? { tool_calls: [{ index: call.index, function: { arguments: piece } }] } : { content: piece }),
    ],
    // Usage rides on the last choice: a chunk with no choices breaks clients that didn't ask for one.
    finish: (reply) => [
      ...(reply.stop ? [event(reply, {}, STOPS[reply.stop], { usage: writeUsage(reply.usage) })] : []),
      { data: "[DONE]" },
    ],
  },
};

function firstChoice(body: JsonObject): JsonObject {
  return objects(body.choices).find(({ index }) => !index) ?? {};
}

function readCall(call: JsonObject): ModelToolCall {
  const { name, arguments: json } = object(call.function);
  return { id: string(call.id), name: string(name), arguments: textOf(json ?? "") };
}

function settled(body: JsonObject): Pick<ModelReply, "id" | "model" | "usage"> {
  const usage = object(body.usage);
  const cached = number(object(usage.prompt_tokens_details).cached_tokens);
  const input = number(usage.prompt_tokens);
  const output = number(usage.completion_tokens) || Math.max(0, number(usage.total_tokens) - input);
  return { ...identity(body.id, body.model), ...usageOf(input, output, cached) };
}

function writeUsage({ inputTokens, outputTokens }: Usage): JsonObject {
  return { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: inputTokens + outputTokens };
}

function envelope({ id, model }: FullReply, kind: string): JsonObject {
  return { id, object: kind, created: Math.floor(Date.now() / 1000), model };
}

function event(reply: FullReply, delta: JsonObject, finish_reason: Json = null, more?: JsonObject): WireEvent {
  return {
    data: { ...envelope(reply, "chat.completion.chunk"), choices: [{ index: 0, delta, finish_reason }], ...more },
  };
}
