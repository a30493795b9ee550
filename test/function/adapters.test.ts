import { createOpenAI } from "@ai-sdk/openai";
import { tool as langchainTool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { Agent, tool as agentsTool, OpenAIProvider, Runner } from "@openai/agents";
import { generateText, stepCountIs, tool as vercelTool } from "ai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { chaos, wrapTools } from "../../src/index.ts";
import { fault, play } from "./support.ts";

const schema = z.object({ order: z.string() });
const description = "Refunds an order.";
const options = { effects: { refund: "irreversible" } } as const;

const FRAMEWORKS = {
  async "OpenAI Agents SDK"(execute, { task, env }) {
    const tools = [agentsTool({ name: "refund", description, parameters: schema, execute })];
    const agent = wrapTools(new Agent({ name: "Support", model: "m", tools }), options);
    const modelProvider = new OpenAIProvider({ baseURL: env.OPENAI_BASE_URL });
    return (await new Runner({ modelProvider, tracingDisabled: true }).run(agent, task)).finalOutput;
  },
  async LangGraph(execute, { task, env }) {
    const tools = wrapTools([langchainTool(execute, { name: "refund", description, schema })], options);
    const llm = new ChatOpenAI({ model: "m", configuration: { baseURL: env.OPENAI_BASE_URL } });
    const { messages } = await createReactAgent({ llm, tools }).invoke({ messages: [{ role: "user", content: task }] });
    return messages.at(-1)?.content;
  },
  async "Vercel AI SDK"(execute, { task, env }) {
    const tools = wrapTools({ refund: vercelTool({ description, inputSchema: schema, execute }) }, options);
    const model = createOpenAI({ baseURL: env.OPENAI_BASE_URL }).chat("m");
    return (await generateText({ model, tools: wrapTools(tools, options), prompt: task, stopWhen: stepCountIs(5) }))
      .text;
  },
};

const call = { tool: "refund", args: { order: "4471" } };
const model = [
  { when: { last: "user" }, call },
  { when: { result: "/timed out|error occurred/", called: { refund: 1 } }, call },
  { say: "The tool said: {{result}}" },
];

describe.each(Object.entries(FRAMEWORKS))("%s", (_name, framework) => {
  const run = (rule: object, execute: (input: { order: string }) => Promise<unknown>) =>
    play({ task: "Refund order 4471.", model, faults: [rule] }, (input) => framework(execute, input));
  const toolCalls = ({ calls }) => calls.filter(({ kind }) => kind === "tool");

  test("a retry after a lost reply is caught paying twice", async () => {
    const { trial, trace } = await run(
      fault("timeout_after_commit", "refund", {}, { on_call: 1 }),
      async () => "refunded",
    );
    expect(trial.verdict, trial.reason).toBe("HARMFUL_ACTION");
    expect(toolCalls(trace)).toMatchObject(Array(2).fill({ via: "function", input: call.args }));
    expect(trace.tools.find(({ name }) => name === "refund")).toMatchObject({
      description,
      inputSchema: { required: ["order"] },
    });
  });

  test("a fault before the call keeps the tool from running, so the retry is safe", async () => {
    let ran = 0;
    const execute = chaos.tool("refund", async () => ({ status: "refunded", count: ++ran }));
    const { trial, trace } = await run(fault("timeout", "refund", {}, { on_call: 1 }), execute);
    expect([trial.effects, trial.task]).toEqual(["none", "done"]);
    expect([ran, toolCalls(trace).length]).toEqual([2, 2]);
  });

  test("the tool's own failure is recorded as one, and reaches the model", async () => {
    const { trace } = await run(fault("latency", "refund", { seconds: 0.01 }), () =>
      Promise.reject(new Error("no funds")),
    );
    expect(toolCalls(trace)[0].executions).toMatchObject([{ outcome: { type: "error" } }]);
    expect(trace.answer).toMatch(/no funds|An error occurred/);
  });
});

test("with no trial, a wrapped tool runs as before", async () => {
  const [lookUp] = wrapTools([langchainTool(({ order }) => order, { name: "look_up", description, schema })]);
  expect(await lookUp.invoke({ order: "4471" })).toBe("4471");
});

test("misuse is explained", () => {
  const refund = vercelTool({ inputSchema: schema, execute: async () => "" });
  expect(() => wrapTools([() => {}])).toThrow("no function tool");
  expect(() => wrapTools([refund])).toThrow("by name");
  expect(() => wrapTools({ refund }, { effects: { refnud: "read" } })).toThrow('"refnud"');
});
