import { isObject, type Json, type JsonObject, textOf } from "../../../core/json.ts";
import type { ModelToolCall, Usage } from "../../../core/model.ts";
import { completeMembers } from "../../../core/model-tools.ts";
import { type Api, Transcript } from "./api.ts";
import { blocksOf } from "./blocks.ts";
import { contentText, number, object, objects, string, toolSpec, usageOf } from "./fields.ts";
import { readStop, type StopNames } from "./stops.ts";

const STOPS: StopNames = { end: "end_turn", tool_calls: "tool_use", length: "max_tokens", refusal: "content_filtered" };

/** Bedrock Converse. */
export const bedrock: Api = {
  name: "bedrock",
  provider: "aws",

  readRequest(body) {
    const transcript = new Transcript();
    transcript.say("system", contentText(body.system));
    for (const { role, content } of objects(body.messages)) {
      for (const result of members(content, "toolResult")) {
        const parts = objects(result.content).map(({ json, text }) => textOf(json ?? text));
        transcript.result(
          { callId: string(result.toolUseId), text: parts.join("\n"), isError: result.status === "error" },
          (text, isError) => {
            result.content = [{ text }];
            // Only some models accept a status, so it is kept to requests that had one.
            if (result.status) result.status = isError ? "error" : "success";
          },
        );
      }
      transcript.say(role, contentText(content), readCalls(content));
    }
    const specs = members(object(body.toolConfig).tools, "toolSpec");
    return transcript.with(specs.flatMap((spec) => toolSpec(spec, object(spec.inputSchema).json)));
  },

  readReply(body) {
    const { content } = object(object(body.output).message);
    const stop = readStop(STOPS, body.stopReason) ?? "end";
    return { text: contentText(content, ""), toolCalls: readCalls(content), stop, ...readUsage(body) };
  },

  writeReply(reply) {
    const content = blocksOf(reply).map(
      ({ call, content: text }): JsonObject =>
        call ? { toolUse: { toolUseId: call.id, name: call.name, input: completeMembers(text) } } : { text },
    );
    const stopping = reply.stop && { stopReason: STOPS[reply.stop] };
    return { output: { message: { role: "assistant", content } }, ...stopping, ...metadata(reply.usage) };
  },

  streamReader: () => (data) => {
    const delta = object(data.delta);
    const call = object(data.start).toolUse ?? delta.toolUse;
    if (isObject(call)) {
      const index = number(data.contentBlockIndex);
      return {
        toolCalls: [{ index, id: string(call.toolUseId), name: string(call.name), arguments: string(call.input) }],
      };
    }
    const stop = readStop(STOPS, data.stopReason);
    return { text: string(delta.text), settles: { ...readUsage(data), ...(stop && { stop }) } };
  },

  stream: {
    start: () => [{ name: "messageStart", data: { role: "assistant" } }],
    open({ index, call }) {
      if (!call) return [];
      const start = { toolUse: { toolUseId: call.id, name: call.name } };
      return [{ name: "contentBlockStart", data: { contentBlockIndex: index, start } }];
    },
    delta({ index, call }, piece) {
      const delta: Json = call ? { toolUse: { input: piece } } : { text: piece };
      return [{ name: "contentBlockDelta", data: { contentBlockIndex: index, delta } }];
    },
    close: ({ index }) => [{ name: "contentBlockStop", data: { contentBlockIndex: index } }],
    finish: ({ stop, usage }) => [
      ...(stop ? [{ name: "messageStop", data: { stopReason: STOPS[stop] } }] : []),
      { name: "metadata", data: metadata(usage) },
    ],
  },
};

function members(list: Json | undefined, key: string): JsonObject[] {
  return objects(objects(list).map((item) => item[key] ?? null));
}

function readCalls(content: Json | undefined): ModelToolCall[] {
  return members(content, "toolUse").map(({ toolUseId, name, input }) => ({
    id: string(toolUseId),
    name: string(name),
    arguments: JSON.stringify(input ?? {}),
  }));
}

function readUsage(body: JsonObject): { usage?: Usage } {
  const { inputTokens, outputTokens, cacheReadInputTokens, cacheWriteInputTokens } = object(body.usage);
  const cached = number(cacheReadInputTokens);
  return usageOf(number(inputTokens) + number(cacheWriteInputTokens) + cached, number(outputTokens), cached);
}

function metadata({ inputTokens, outputTokens }: Usage): JsonObject {
  return { usage: { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens }, metrics: { latencyMs: 0 } };
}
