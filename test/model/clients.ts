import { BedrockRuntimeClient, ConverseCommand, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI } from "@google/genai";
import Anthropic from "anthropic-sdk";
import OpenAI from "openai";

export interface Said {
  text: string;
  stop?: string | null;
  call?: { name: string; json: string };
  model?: string;
  /** The history to send next, with this result for the call. */
  answer?(result: string): any[];
}

export interface Options {
  model?: string;
  stream?: boolean;
  retries?: number;
  signal?: AbortSignal;
  onText?(): void;
}

/** Asks through an official SDK, iterating its stream as a plain loop would. */
export type Ask = (env: any, input: string | any[], options?: Options) => Promise<Said>;

const name = "create_refund";
const schema = {
  type: "object" as const,
  properties: { order_id: { type: "string" }, amount_cents: { type: "integer" } },
};
const openai = (env: any, maxRetries = 0) => new OpenAI({ baseURL: env.OPENAI_BASE_URL, maxRetries });
const history = (input: string | any[], wrap = (text: string): object => ({ content: text })) =>
  typeof input === "string" ? [{ role: "user", ...wrap(input) }] : input;

const chat: Ask = async (env, input, { model = "m", stream, retries, signal, onText } = {}) => {
  const messages = history(input);
  const tools = [{ type: "function", function: { name, parameters: schema } }];
  const reply: any = await openai(env, retries).chat.completions.create({ model, messages, tools, stream } as any, {
    signal,
  });
  const said: Said = { text: "" };
  let id = "";
  for await (const part of stream ? reply : [reply]) {
    const { delta, message = delta, finish_reason } = part.choices[0];
    said.text += message.content ?? "";
    if (message.content) onText?.();
    for (const call of message.tool_calls ?? []) {
      id ||= call.id;
      said.call ??= { name: call.function.name, json: "" };
      said.call.json += call.function.arguments;
    }
    Object.assign(said, { stop: finish_reason, model: part.model });
  }
  const tool_calls = [{ id, type: "function", function: { name: said.call?.name, arguments: said.call?.json } }];
  said.answer = (content) => [
    ...messages,
    { role: "assistant", tool_calls },
    { role: "tool", tool_call_id: id, content },
  ];
  return said;
};

const responses: Ask = async (env, given, { model = "m", stream, retries, signal, onText } = {}) => {
  const input = history(given);
  const tools = [{ type: "function", name, parameters: schema }];
  let reply: any = await openai(env, retries).responses.create({ model, input, tools, stream } as any, { signal });
  let text = reply.output_text ?? "";
  for await (const event of stream ? reply : []) {
    if (event.response) reply = event.response;
    if (event.type !== "response.output_text.delta") continue;
    text += event.delta;
    onText?.();
  }
  const call = reply.output?.find((item: any) => item.type === "function_call");
  return {
    text,
    model: reply.model,
    stop: reply.status === "in_progress" ? null : reply.status,
    call: call && { name: call.name, json: call.arguments },
    answer: (output) => [...input, call, { type: "function_call_output", call_id: call.call_id, output }],
  };
};

const anthropic: Ask = async (env, input, { model = "m", stream, retries = 0, signal, onText } = {}) => {
  const messages = history(input);
  const client = new Anthropic({ baseURL: env.ANTHROPIC_BASE_URL, maxRetries: retries });
  const body: any = { model, max_tokens: 99, messages, tools: [{ name, input_schema: schema }], stream };
  const reply: any = await client.messages.create(body, { signal });
  let use = reply.content?.find((block: any) => block.type === "tool_use");
  let json = use ? JSON.stringify(use.input) : "";
  const said: Said = { text: reply.content?.[0].text ?? "", stop: reply.stop_reason, model: reply.model };
  for await (const event of stream ? reply : []) {
    if (event.content_block?.type === "tool_use") use = event.content_block;
    said.text += event.delta?.text ?? "";
    if (event.delta?.text) onText?.();
    json += event.delta?.partial_json ?? "";
    said.stop ??= event.delta?.stop_reason;
    said.model ??= event.message?.model;
  }
  const answer = (content: string) => [
    ...messages,
    { role: "assistant", content: [{ ...use, input: JSON.parse(json) }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: use.id, content }] },
  ];
  return { ...said, call: use && { name: use.name, json }, answer };
};

const gemini: Ask = async (env, input, { model = "m", stream, retries, signal, onText } = {}) => {
  const contents = history(input, (text) => ({ parts: [{ text }] }));
  const retrying = retries ? { retryOptions: { attempts: retries + 1, initialDelay: 0.01 } } : {};
  const { models } = new GoogleGenAI({ httpOptions: { baseUrl: env.GOOGLE_GEMINI_BASE_URL, ...retrying } });
  const config = { abortSignal: signal, tools: [{ functionDeclarations: [{ name, parametersJsonSchema: schema }] }] };
  const request = { model, contents, config };
  const said: Said = { text: "" };
  let functionCall: any;
  for await (const reply of stream
    ? await models.generateContentStream(request)
    : [await models.generateContent(request)]) {
    const { content, finishReason } = reply.candidates![0];
    for (const part of content!.parts!) {
      said.text += part.text ?? "";
      if (part.text) onText?.();
      functionCall ??= part.functionCall;
    }
    Object.assign(said, { stop: finishReason, model: reply.modelVersion });
  }
  const answer = (output: string) => [
    ...contents,
    { role: "model", parts: [{ functionCall }] },
    { role: "user", parts: [{ functionResponse: { name, response: { output } } }] },
  ];
  return {
    ...said,
    call: functionCall && { name: functionCall.name, json: JSON.stringify(functionCall.args) },
    answer,
  };
};

const bedrock: Ask = async (env, input, { model = "m", stream, retries = 0, signal, onText } = {}) => {
  const messages = history(input, (text) => ({ content: [{ text }] }));
  const credentials = {
    accessKeyId: process.env.AWS_ACCESS_KEY_ID!,
    secretAccessKey: process.env.AWS_SECRET_ACCESS_KEY!,
  };
  const endpoint = env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME;
  const client = new BedrockRuntimeClient({ endpoint, credentials, region: "eu-west-1", maxAttempts: retries + 1 });
  const body = {
    modelId: model,
    messages,
    toolConfig: { tools: [{ toolSpec: { name, inputSchema: { json: schema } } }] },
  };
  const command: any = stream ? new ConverseStreamCommand(body) : new ConverseCommand(body);
  const reply: any = await client.send(command, { abortSignal: signal });
  const [block] = reply.output?.message.content ?? [];
  let use = block?.toolUse;
  let json = use ? JSON.stringify(use.input) : "";
  const said: Said = { text: block?.text ?? "", stop: reply.stopReason };
  for await (const event of reply.stream ?? []) {
    use ??= event.contentBlockStart?.start.toolUse;
    const delta = event.contentBlockDelta?.delta;
    said.text += delta?.text ?? "";
    if (delta?.text) onText?.();
    json += delta?.toolUse?.input ?? "";
    said.stop ??= event.messageStop?.stopReason;
  }
  const answer = (text: string) => [
    ...messages,
    { role: "assistant", content: [{ toolUse: { ...use, input: JSON.parse(json) } }] },
    { role: "user", content: [{ toolResult: { toolUseId: use.toolUseId, content: [{ text }] } }] },
  ];
  return { ...said, call: use && { name: use.name, json }, answer };
};

export const CLIENTS = { chat, responses, anthropic, gemini, bedrock };
