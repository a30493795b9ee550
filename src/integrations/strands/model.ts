import {
  type AgentStreamEvent,
  type ContentBlock,
  ContextWindowOverflowError,
  type InvokeModelContext,
  type InvokeModelResult,
  type MiddlewareNext,
  type Model,
  ModelError,
  type ModelStreamEvent,
  ModelThrottledError,
  Model as SdkModel,
} from "@strands-agents/sdk";
import { ChaosError } from "../../boundaries/function/errors.ts";
import { currentScope } from "../../boundaries/function/intercept.ts";
import { type Json, textOf } from "../../core/json.ts";
import { isReply, type ModelMessage, type ModelReply, type ModelRequest } from "../../core/model.ts";
import { broke, through } from "./through.ts";
import { payloadOf } from "./tools.ts";

type Next = MiddlewareNext<InvokeModelContext, InvokeModelResult, AgentStreamEvent>;

const STOPS = { end: "endTurn", tool_calls: "toolUse", length: "maxTokens", refusal: "contentFiltered" } as const;

export async function* aroundModel(context: InvokeModelContext, next: Next): ReturnType<Next> {
  const scope = currentScope();
  if (!scope) return yield* next(context);
  let request: ModelRequest;
  try {
    request = requestOf(context);
  } catch (error) {
    throw broke(scope, error);
  }
  return yield* through(scope, {
    call: { kind: "model", name: request.model, input: request, signal: context.agent.cancelSignal },
    remote: "_client" in context.model || "client" in context.model,
    run: () => next(context),
    read: ({ result }) => replyOf(result),
    // The SDK makes its own events from the changed reply, so what is streamed and printed agrees with the history.
    give: (value) => next({ ...context, model: saying(value, context.model) }),
    fail(error) {
      if (!(error instanceof ChaosError)) throw error;
      if (error.reason === "rate_limit" || error.reason === "overloaded") throw new ModelThrottledError(error.message);
      if (error.reason === "context_length") throw new ContextWindowOverflowError(error.message);
      throw new ModelError(error.message, { cause: error });
    },
  });
}

function requestOf({ model, messages, systemPrompt, toolSpecs }: InvokeModelContext): ModelRequest {
  const system = typeof systemPrompt === "string" ? systemPrompt : textIn(systemPrompt ?? []);
  const names = new Map(messages.flatMap(({ content }) => callsIn(content)).map(({ id, name }) => [id, name]));
  const turns = messages.flatMap(({ role, content }): ModelMessage[] => {
    const text = textIn(content);
    if (role === "assistant") return [{ role, text, toolCalls: callsIn(content) }];
    const results = content
      .filter((block) => block.type === "toolResultBlock")
      .map(({ toolUseId: callId, status, content: blocks }): ModelMessage => {
        const said = textOf(payloadOf(blocks));
        return { role: "tool", callId, name: names.get(callId) ?? "", text: said, isError: status === "error" };
      });
    return text ? [...results, { role, text }] : results;
  });
  return {
    api: "strands",
    model: model.getConfig()?.modelId || model.constructor.name || "model",
    stream: false,
    messages: system ? [{ role: "system", text: system }, ...turns] : turns,
    tools: toolSpecs.map(({ name, description, inputSchema }) => ({
      name,
      description,
      parameters: inputSchema as Json,
    })),
  };
}

function replyOf({ message: { content }, stopReason, metadata }: InvokeModelResult["result"]): ModelReply {
  const [stop = "end"] = Object.entries(STOPS).find(([, reason]) => reason === stopReason) ?? [];
  const usage = metadata?.usage;
  return {
    text: textIn(content),
    toolCalls: callsIn(content),
    stop: stop as ModelReply["stop"],
    ...(usage && { usage: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens } }),
  };
}

function textIn(blocks: readonly ContentBlock[]): string {
  return blocks.flatMap((block) => (block.type === "textBlock" ? [block.text] : [])).join("\n");
}

function callsIn(blocks: readonly ContentBlock[]): ModelReply["toolCalls"] {
  return blocks
    .filter((block) => block.type === "toolUseBlock")
    .map(({ toolUseId, name, input }) => ({ id: toolUseId, name, arguments: JSON.stringify(input) }));
}

/** `model`, for one call in which it gives this reply. */
function saying(value: Json, model: Model): Model {
  const reply: ModelReply = isReply(value) ? value : { text: textOf(value), toolCalls: [], stop: "end" };
  return new (class extends SdkModel {
    updateConfig = model.updateConfig.bind(model);
    getConfig = model.getConfig.bind(model);
    stream = (): AsyncIterable<ModelStreamEvent> => eventsOf(reply);
  })();
}

async function* eventsOf({ text, toolCalls, stop, usage }: ModelReply): AsyncGenerator<ModelStreamEvent> {
  yield { type: "modelMessageStartEvent", role: "assistant" };
  if (text || toolCalls.length === 0) {
    yield { type: "modelContentBlockStartEvent" };
    // Providers refuse a history that holds an empty message.
    yield { type: "modelContentBlockDeltaEvent", delta: { type: "textDelta", text: text || " " } };
    yield { type: "modelContentBlockStopEvent" };
  }
  for (const { id, name, arguments: input } of toolCalls) {
    yield { type: "modelContentBlockStartEvent", start: { type: "toolUseStart", name, toolUseId: id } };
    yield { type: "modelContentBlockDeltaEvent", delta: { type: "toolUseInputDelta", input } };
    yield { type: "modelContentBlockStopEvent" };
  }
  if (stop) yield { type: "modelMessageStopEvent", stopReason: STOPS[stop] };
  if (!usage) return;
  const { inputTokens, outputTokens } = usage;
  yield { type: "modelMetadataEvent", usage: { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens } };
}
