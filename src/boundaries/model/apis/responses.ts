import { type JsonObject, textOf } from "../../../core/json.ts";
import type { ModelReply, ModelToolCall, StreamChunk } from "../../../core/model.ts";
import { type Api, Transcript } from "./api.ts";
import { contentText, identity, number, object, objects, string, toolSpec, usageOf } from "./fields.ts";
import { responsesStream, writeResponse } from "./responses-writer.ts";

/** OpenAI Responses. */
export const responses: Api = {
  name: "responses",
  provider: "openai",
  readReply,
  writeReply: writeResponse,
  stream: responsesStream,

  readRequest(body) {
    const transcript = new Transcript();
    transcript.say("system", string(body.instructions));
    transcript.say("user", string(body.input));
    for (const item of objects(body.input)) {
      if (item.type === "function_call") transcript.say("assistant", "", [readCall(item)]);
      else if (item.type === "function_call_output") {
        const text = Array.isArray(item.output) ? contentText(item.output) : textOf(item.output);
        transcript.result({ callId: string(item.call_id), text }, (output) => Object.assign(item, { output }));
      } else if (item.role) transcript.say(item.role, contentText(item.content));
    }
    return transcript.with(objects(body.tools).flatMap((tool) => toolSpec(tool, tool.parameters)));
  },

  streamReader() {
    // Some servers send an item only when it is done, with no deltas.
    const streamed = new Set<number>();
    const whole = (item: JsonObject, index: number): StreamChunk => {
      if (streamed.has(index)) return {};
      streamed.add(index);
      return item.type === "function_call" ? { toolCalls: [{ index, ...readCall(item) }] } : { text: itemText(item) };
    };
    return (data, name) => {
      const index = number(data.output_index);
      const [item, response] = [object(data.item), object(data.response)];
      switch (data.type ?? name) {
        case "response.created":
          return { settles: identity(response.id, response.model) };
        case "response.output_item.added":
          return item.type === "function_call" ? { toolCalls: [{ index, ...readCall(item), arguments: "" }] } : {};
        case "response.output_text.delta":
        case "response.refusal.delta":
          streamed.add(index);
          return { text: string(data.delta) };
        case "response.function_call_arguments.delta":
          streamed.add(index);
          return { toolCalls: [{ index, arguments: string(data.delta) }] };
        case "response.output_item.done":
          return whole(item, index);
        case "response.completed":
        case "response.incomplete": {
          const { text: _text, toolCalls: _toolCalls, ...settles } = readReply(response);
          const rest = objects(response.output).map(whole);
          return {
            text: contentText(rest as JsonObject[], ""),
            toolCalls: rest.flatMap((part) => part.toolCalls ?? []),
            settles,
          };
        }
        default:
          return {};
      }
    };
  },
};

function readReply(body: JsonObject): ModelReply {
  const output = objects(body.output);
  const toolCalls = output.filter(({ type }) => type === "function_call").map(readCall);
  const usage = object(body.usage);
  const cached = number(object(usage.input_tokens_details).cached_tokens);
  return {
    text: output.map(itemText).join(""),
    toolCalls,
    stop: readStatus(body, toolCalls.length > 0),
    ...identity(body.id, body.model),
    ...usageOf(number(usage.input_tokens), number(usage.output_tokens), cached),
  };
}

function readStatus({ status = "completed", incomplete_details }: JsonObject, calls: boolean): ModelReply["stop"] {
  if (status === "completed") return calls ? "tool_calls" : "end";
  if (status !== "incomplete") return null;
  return object(incomplete_details).reason === "content_filter" ? "refusal" : "length";
}

function itemText({ type, content }: JsonObject): string {
  return type === "message" ? contentText(content, "") || string(objects(content)[0]?.refusal) : "";
}

function readCall(item: JsonObject): ModelToolCall {
  return { id: string(item.call_id), name: string(item.name), arguments: string(item.arguments) };
}
