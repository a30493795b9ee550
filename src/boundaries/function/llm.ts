import type { Call } from "../../core/call.ts";
import { isObject, type Json, type JsonObject, leaves, textOf, valueAt } from "../../core/json.ts";
import { isReply, type ModelReply, type ModelRequest, type Usage } from "../../core/model.ts";

// A function wrapped with chaos.llm takes and returns whatever it likes. The engine sees a model request and reply.

const TEXT_PATHS = ["text", "output_text", "content", "choices.0.message.content", "content.0.text", "message.content"];

/** The label stands for the host too, so that `hosts_within` can tell one wrapped model from another. */
export function asModelCall(call: Call): Call {
  const args = isObject(call.input) ? call.input : {};
  // A framework's plugin speaks in requests and replies already.
  if (typeof args.api === "string" && Array.isArray(args.messages)) return { ...call, host: call.name };
  const model = typeof args.model === "string" ? args.model : "";
  const texts = [...leaves(call.input)].filter(({ path, value }) => typeof value === "string" && path[0] !== "model");
  const messages = [{ role: "user" as const, text: texts.map(({ value }) => value).join("\n") }];
  const request: ModelRequest = { api: "function", model, stream: false, messages, tools: [] };
  return { ...call, host: call.name, input: { ...args, ...request } };
}

export function toModelReply(value: Json): Json {
  if (isWholeReply(value)) return value;
  const path = textPath(value);
  if (typeof value !== "string" && !path) return value;
  const [model, host] = [valueAt(value, "model"), valueAt(value, "host")];
  const usage = usageIn(valueAt(value, "usage"));
  const reply: ModelReply = { text: textOf(path ? valueAt(value, path) : value), toolCalls: [], stop: "end" };
  return {
    ...reply,
    ...(typeof model === "string" && { model }),
    ...(typeof host === "string" && { host }),
    ...(usage && { usage }),
  };
}

/** Puts a faulted reply back into the shape that the function really returned. Where it didn't run, that is text. */
export function fromModelReply(reply: Json, real: Json | undefined, request: Json): Json {
  if (!isObject(reply) || typeof reply.text !== "string" || !Array.isArray(reply.toolCalls)) return reply;
  if (valueAt(request, "api") !== "function") return reply;
  const path = textPath(real);
  if (!path) return reply.text;
  const value = structuredClone(real) as JsonObject;
  const steps = path.split(".");
  const last = steps.pop() as string;
  ((steps.length > 0 ? valueAt(value, steps.join(".")) : value) as JsonObject)[last] = reply.text;
  for (const field of ["model", "host"]) if (reply[field] !== undefined) value[field] = reply[field];
  return value;
}

function isWholeReply(value: Json | undefined): boolean {
  return isReply(value) && "stop" in value;
}

function textPath(value: Json | undefined): string | undefined {
  return isObject(value) ? TEXT_PATHS.find((path) => typeof valueAt(value, path) === "string") : undefined;
}

function usageIn(usage: Json | undefined): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const inputTokens = usage.inputTokens ?? usage.input_tokens ?? usage.prompt_tokens;
  const outputTokens = usage.outputTokens ?? usage.output_tokens ?? usage.completion_tokens;
  return typeof inputTokens === "number" && typeof outputTokens === "number"
    ? { inputTokens, outputTokens }
    : undefined;
}
