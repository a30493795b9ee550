import {
  type AgentStreamEvent,
  type ExecuteToolContext,
  type ExecuteToolResult,
  JsonBlock,
  type LocalAgent,
  type MiddlewareNext,
  TextBlock,
  ToolResultBlock,
  type ToolResultContent,
  type ToolSpec,
} from "@strands-agents/sdk";
import { currentScope } from "../../boundaries/function/intercept.ts";
import type { ToolDeclaration } from "../../boundaries/function/protocol.ts";
import { isObject, type Json, textOf } from "../../core/json.ts";
import { broke, replay, type Stage, through } from "./through.ts";

type Next = MiddlewareNext<ExecuteToolContext, ExecuteToolResult, AgentStreamEvent>;

/** The tool in which the SDK collects a structured answer. It is no action of the agent's. */
const STRUCTURED_OUTPUT = "strands_structured_output";

export async function* aroundTool(context: ExecuteToolContext, next: Next): ReturnType<Next> {
  const scope = currentScope();
  const { tool, toolUse } = context;
  if (!scope || !tool || tool.name === STRUCTURED_OUTPUT) return yield* next(context);
  const { toolUseId } = toolUse;
  const fail = (error: Error): ExecuteToolResult => ({
    result: new ToolResultBlock({
      toolUseId,
      status: "error",
      content: [new TextBlock(`Error: ${error.message}`)],
      error,
    }),
  });

  let stage: Stage<AgentStreamEvent, ExecuteToolResult>;
  try {
    const input = toolUse.input as Json;
    stage = {
      call: { kind: "tool", name: tool.name, input, tool: declarationOf(tool.toolSpec), signal: context.cancelSignal },
      remote: "mcpClient" in tool,
      run: (passed) => next(passed === input ? context : { ...context, toolUse: { ...toolUse, input: passed } }),
      failureIn: ({ result }) => (result.status === "error" ? textOf(payloadOf(result.content)) : undefined),
      read: ({ result }) => payloadOf(result.content),
      give(value, real) {
        const content = contentFor(value, real?.result.content);
        return replay({
          events: [],
          result: { result: new ToolResultBlock({ toolUseId, status: "success", content }) },
        });
      },
      fail,
    };
  } catch (error) {
    return fail(broke(scope, error));
  }
  return yield* through(scope, stage);
}

/** Lets a fault aim a payload at a tool that hasn't been called. An MCP server's tools may be known already. */
export function declareOwnTools({ toolRegistry }: LocalAgent): void {
  const scope = currentScope();
  if (!scope) return;
  try {
    const own = toolRegistry.list().filter((tool) => !("mcpClient" in tool));
    scope.link.tell({ type: "tools", tools: own.map(({ toolSpec }) => declarationOf(toolSpec)) });
  } catch (error) {
    broke(scope, error);
  }
}

function declarationOf({ name, description, inputSchema, annotations }: ToolSpec): ToolDeclaration {
  return JSON.parse(JSON.stringify({ name, description, inputSchema, annotations }));
}

function isData(block: ToolResultContent): block is TextBlock | JsonBlock {
  return block.type === "textBlock" || block.type === "jsonBlock";
}

/** What the tool returned. The SDK boxes an array as `{$value}`. Several blocks make a list, and media is left out. */
export function payloadOf(content: readonly ToolResultContent[]): Json {
  const values = content.filter(isData).map((block): Json => {
    if (block.type === "textBlock") return block.text;
    const json = block.json as Json;
    return isObject(json) && Array.isArray(json.$value) && Object.keys(json).length === 1 ? json.$value : json;
  });
  return values.length > 1 ? values : (values[0] ?? null);
}

function contentFor(value: Json, real: readonly ToolResultContent[] = []): ToolResultContent[] {
  const parts = real.filter(isData).length > 1 && Array.isArray(value) && value.length > 0 ? value : [value];
  const blocks = parts.map((part) => {
    if (typeof part !== "object" || part === null) return new TextBlock(String(part));
    return new JsonBlock({ json: Array.isArray(part) ? { $value: part } : part });
  });
  return [...blocks, ...real.filter((block) => !isData(block))];
}
