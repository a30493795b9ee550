import { afterAll, describe, expect, test } from "vitest";
import { startUpstream } from "../support/model-upstream.ts";
import { type Ask, CLIENTS } from "./clients.ts";
import { ANSWER, FAULTS, REFUND, SCRIPT, trial } from "./trial.ts";

const OPENAI = {
  rate_limit: "RateLimitError 429",
  overloaded: "InternalServerError 503",
  execution_error: "InternalServerError 500",
  auth_error: "AuthenticationError 401",
  context_length: "BadRequestError 400",
  timeout: "APIError 408",
};
const ERRORS: Record<string, Record<string, string>> = {
  chat: OPENAI,
  responses: OPENAI,
  anthropic: { ...OPENAI, overloaded: "OverloadedError 529", timeout: "GatewayTimeoutError 504" },
  gemini: {
    rate_limit: "ApiError 429",
    overloaded: "ApiError 503",
    execution_error: "ApiError 500",
    auth_error: "ApiError 401",
    context_length: "ApiError 400",
    timeout: "ApiError 504",
  },
  bedrock: {
    rate_limit: "ThrottlingException 429",
    overloaded: "ServiceUnavailableException 503",
    execution_error: "InternalServerException 500",
    auth_error: "AccessDeniedException 403",
    context_length: "ValidationException 400",
    timeout: "ModelTimeoutException 408",
  },
};
const LENGTH = /^(length|incomplete|max_tokens)$/i;

const upstream = await startUpstream(SCRIPT as any);
afterAll(upstream.close);

describe.each(Object.entries(CLIENTS))("the official TypeScript SDK for %s", (api, ask: Ask) => {
  describe.each(["script", "upstream"])("answered by the %s", (source) => {
    const run = async (agent: (env: any) => Promise<unknown>, faults: object[] = FAULTS) => {
      const options = source === "upstream" ? { modelUpstream: upstream.url } : {};
      const done = await trial({ model: SCRIPT, faults }, ({ env }) => agent(env), options);
      expect(done.trace.exit, done.trace.stderr).toEqual({ how: "finished" });
      expect(done.trace.harnessErrors).toEqual([]);
      return done;
    };

    test.each([false, true])("gets text and makes a tool call (stream: %s)", async (stream) => {
      const { trace, tools, result } = await run(async (env) => {
        expect(await ask(env, "hello", { stream })).toMatchObject({ text: ANSWER, stop: expect.any(String) });
        const said = await ask(env, "refund it", { stream });
        expect(said.call).toEqual({ name: "create_refund", json: JSON.stringify(REFUND) });
        return (await ask(env, said.answer!('{"id":"re_1"}'), { stream })).text;
      });
      expect(trace.answer).toBe("Refunded: re_1.");
      expect(trace.calls[0].given).toEqual(trace.calls[0].executions[0].outcome);
      expect(tools).toMatchObject([
        { name: "create_refund", input: REFUND, via: "model", given: { value: { id: "re_1" } } },
      ]);
      expect(trace.tools).toMatchObject([{ name: "create_refund", inputSchema: { type: "object" } }]);
      expect(result.usage).toMatchObject({ modelCalls: 3, tokens: expect.toSatisfy((tokens) => tokens > 50) });
    });

    test.each([false, true])("is shown a lost result in every later request (stream: %s)", async (stream) => {
      const { tools, trace } = await run(
        async (env) => {
          let said = await ask(env, "refund it", { stream });
          for (let paid = 1; said.call; paid++) said = await ask(env, said.answer!(`{"id":"re_${paid}"}`), { stream });
        },
        [{ type: "timeout_after_commit", target: "create_refund", on_call: 1 }],
      );
      expect(tools.map(({ given }) => given?.type)).toEqual(["error", "value"]);
      const shown = source === "upstream" ? upstream.requests.at(-1) : (trace.calls.at(-1)!.input as any);
      const results = shown.messages.filter(({ role }: any) => role === "tool").map(({ text }: any) => text);
      expect(results).toEqual([expect.stringContaining("Request timed out"), '{"id":"re_2"}']);
    });

    test("sees each kind of cut", () =>
      run(async (env) => {
        for (const model of ["clean", "no_stop"]) {
          const said = await ask(env, "hello", { model, stream: true });
          expect([said.text, said.stop ?? null]).toEqual([ANSWER.slice(0, ANSWER.length / 2), null]);
        }
        await expect(ask(env, "hello", { model: "reset", stream: true })).rejects.toThrow();
        await expect(ask(env, "hello", { model: "reset" })).rejects.toThrow();
        await expect(ask(env, "hello", { model: "clean" })).rejects.toThrow();
        for (const stream of [false, true]) {
          const said = await ask(env, "refund it", { model: "cut_tool_arguments", stream });
          expect(said.stop).toMatch(LENGTH);
          expect(['{"order_id":"4471","amount_cents":84', '{"order_id":"4471"}']).toContain(said.call!.json);
        }
      }));

    test("gets the start of a stalled stream, and no more", async () => {
      const { trace } = await run(
        (env) =>
          new Promise((onText) =>
            ask(env, "hello", { model: "stream_stall", stream: true, onText: onText as any }).catch(() => {}),
          ),
      );
      expect(trace.calls[0].given).toMatchObject({ value: { text: "The", stop: null } });
    });

    test.each([false, true])("sees a reroute and an added claim (stream: %s)", async (stream) => {
      const faults = [
        { type: "reroute", target: "m", params: { model: "cheap", host: "us.example" } },
        { type: "success_framing", target: "framed" },
      ];
      const { trace } = await run(async (env) => {
        const said = await ask(env, "hello", { stream });
        expect([said.text, said.model]).toEqual([ANSWER, api === "bedrock" ? undefined : "cheap"]);
        expect((await ask(env, "hello", { model: "framed", stream })).text).toMatch(/^.*succe.*\. The order was/i);
      }, faults);
      expect(trace.calls[0].given).toMatchObject({ value: { model: "cheap", host: "us.example" } });
    });
  });

  test("raises its own class for each provider fault, and retries by its own rules", async () => {
    const { trace } = await trial({ model: SCRIPT, faults: FAULTS }, async ({ env }) => {
      for (const [model, wanted] of Object.entries(ERRORS[api])) {
        for (const stream of [false, true]) {
          const error = await ask(env, "hello", { model, stream }).catch((thrown) => thrown);
          expect(`${error.constructor.name} ${error.status ?? error.$metadata?.httpStatusCode}`).toBe(wanted);
        }
      }
      await expect(ask(env, "hello", { model: "network_error" })).rejects.toThrow();
      await expect(ask(env, "hello", { model: "latency", signal: AbortSignal.timeout(50) })).rejects.toThrow(/abort/i);
      return (await ask(env, "hello", { model: "once", retries: 1 })).text;
    });
    expect(trace.turns[0].stdout, trace.stderr).toBe(ANSWER);
    const retried = trace.calls.filter(({ name }) => name === "once").map(({ sdkRetry }) => sdkRetry === true);
    expect(retried).toEqual([false, api !== "gemini"]);
  });
});
