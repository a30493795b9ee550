import { ChaosError } from "../boundaries/function/errors.ts";
import { currentScope, declareTools, intercept } from "../boundaries/function/intercept.ts";
import { type Scope, shared } from "../boundaries/function/link.ts";
import { signalIn } from "../boundaries/function/parameters.ts";
import type { ToolDeclaration } from "../boundaries/function/protocol.ts";
import { isObject, type JsonObject, parseJson } from "../core/json.ts";
import type { EffectClass } from "../core/tool.ts";

// Frameworks are recognised by the shape of their tools, so Misfire imports none of them.

type Fields = Record<string | symbol, unknown>;
type Method = (...args: unknown[]) => unknown;
/** Runs `body` as a call of the tool, in the current trial. */
type Through = (input: unknown, options: unknown, body: (input: unknown) => unknown) => Promise<unknown>;

interface Framework {
  /** The method that runs the tool, and the field that holds its arguments' schema. */
  method: string;
  schema: string;
  call(original: Method, args: unknown[], through: Through, tool: Fields): Promise<unknown>;
}

export interface WrapToolsOptions {
  /** Each tool's class, by name. */
  effects?: Record<string, EffectClass>;
}

const WRAPPED = Symbol.for("misfire.wrapped");
/** What the OpenAI Agents SDK, by default, tells the model in place of an exception. */
const AGENTS_FAILURE = "An error occurred while running the tool. Please try again.";

class HandledFailure extends Error {}

const LANGCHAIN: Framework = {
  method: "_call",
  schema: "schema",
  async call(original, [input, manager, config], through, tool) {
    const paired = tool.responseFormat === "content_and_artifact";
    let artifact: unknown;
    const content = await through(input, config, async (passed) => {
      const result = await finalValue(await original(passed, manager, config));
      if (!paired || !Array.isArray(result)) return result;
      artifact = result[1];
      return result[0];
    });
    return paired ? [content, artifact] : content;
  },
};

const OPENAI_AGENTS: Framework = {
  method: "invoke",
  schema: "parameters",
  async call(original, [context, text, details], through) {
    const input = parseJson(String(text)) ?? text;
    try {
      return await through(input, details, async (passed) => {
        const result = await original(context, passed === input ? text : JSON.stringify(passed), details);
        if (typeof result === "string" && result.startsWith(AGENTS_FAILURE)) throw new HandledFailure(result);
        return result;
      });
    } catch (error) {
      if (error instanceof HandledFailure) return error.message;
      if (error instanceof ChaosError) return AGENTS_FAILURE;
      throw error;
    }
  },
};

const VERCEL_AI: Framework = {
  method: "execute",
  schema: "inputSchema",
  call: (original, [input, options], through) =>
    through(input, options, async (passed) => finalValue(await original(passed, options))),
};

/**
 * Sends every call of these function tools through the current trial, and returns what it was given. It takes the
 * tools of the OpenAI Agents SDK, LangChain or the Vercel AI SDK: as a list, by name, or in something's `tools`.
 */
export function wrapTools<Tools extends object>(tools: Tools, { effects = {} }: WrapToolsOptions = {}): Tools {
  const inner = (tools as Fields | undefined)?.tools;
  const given = typeof inner === "object" && inner !== null && !frameworkOf(inner) ? inner : tools;
  const entries = Object.entries((frameworkOf(given) ? [given] : (given ?? {})) as Record<string, Fields>);
  const found = entries.flatMap(([key, tool]) => {
    const framework = frameworkOf(tool);
    if (framework === VERCEL_AI && /^\d+$/.test(key)) {
      throw new TypeError("wrapTools needs the AI SDK's tools by name: wrapTools({ refund }).");
    }
    const name = framework === VERCEL_AI ? key : String(tool?.name ?? key);
    return framework ? [{ tool, framework, name }] : [];
  });
  if (found.length === 0 && entries.length > 0) {
    throw new TypeError("wrapTools found no function tool. Give it the framework's tools, or use chaos.tool.");
  }
  const unknown = Object.keys(effects).find((name) => !found.some((entry) => entry.name === name));
  if (unknown) throw new TypeError(`wrapTools was given an effect for "${unknown}", which is not among the tools.`);

  for (const { tool, framework, name } of found) {
    const description = typeof tool.description === "string" ? tool.description : undefined;
    adapt(tool, framework, {
      name,
      description,
      inputSchema: jsonSchemaOf(tool[framework.schema]),
      effect: effects[name],
    });
  }
  return tools;
}

function frameworkOf(tool: unknown): Framework | undefined {
  const has = (method: string): boolean => typeof (tool as Fields | undefined)?.[method] === "function";
  if (has("_call")) return LANGCHAIN;
  if (has("invoke") && (tool as Fields).type === "function") return OPENAI_AGENTS;
  return has("execute") ? VERCEL_AI : undefined;
}

function adapt(tool: Fields, framework: Framework, declaration: ToolDeclaration): void {
  const current = tool[framework.method] as Method & Fields;
  const original = (current[WRAPPED] ?? current) as Method;
  const { name } = declaration;
  declareTools([declaration]);
  const through: Through = (input, options, body) =>
    intercept({ kind: "tool", name, input, tool: declaration, signal: signalIn(options) }, (passed) =>
      shared.scope.run({ ...(currentScope() as Scope), adapted: name }, body, passed),
    );
  function wrapped(this: unknown, ...args: unknown[]): unknown {
    return currentScope() ? framework.call(original.bind(this), args, through, tool) : original.apply(this, args);
  }
  tool[framework.method] = Object.assign(wrapped, { [WRAPPED]: original });
}

/** A streaming tool's result is what it ends with. */
async function finalValue(result: unknown): Promise<unknown> {
  if (typeof result !== "object" || result === null || !(Symbol.asyncIterator in result)) return result;
  const iterator = (result as AsyncIterable<unknown>)[Symbol.asyncIterator]();
  for (let last: unknown; ; ) {
    const { done, value } = await iterator.next();
    if (done) return value ?? last;
    last = value;
  }
}

/** From a Standard Schema such as Zod's, the AI SDK's `jsonSchema()`, or plain JSON Schema. */
function jsonSchemaOf(schema: unknown): JsonObject | undefined {
  type Convertible = { "~standard"?: { jsonSchema?: { input(options: object): unknown } }; jsonSchema?: unknown };
  const { "~standard": standard, jsonSchema } = (schema ?? {}) as Convertible;
  try {
    const plain = standard ? standard.jsonSchema?.input({ target: "draft-07" }) : (jsonSchema ?? schema);
    return isObject(plain) && plain.type === "object" ? JSON.parse(JSON.stringify(plain)) : undefined;
  } catch {
    return undefined;
  }
}
