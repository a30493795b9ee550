import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PYTHON } from "../support/cli.ts";
import { ANSWER, FAULTS, SCRIPT, trial } from "./trial.ts";

const STAINLESS = [
  "RateLimitError",
  "InternalServerError",
  "InternalServerError",
  "AuthenticationError",
  "BadRequestError",
];
const ERRORS = {
  chat: [...STAINLESS, "APIStatusError"],
  responses: [...STAINLESS, "APIStatusError"],
  anthropic: [...STAINLESS.with(1, "OverloadedError"), "GatewayTimeoutError"],
  gemini: ["ClientError", "ServerError", "ServerError", "ClientError", "ClientError", "ServerError"],
  bedrock: ["Throttling", "ServiceUnavailable", "InternalServer", "AccessDenied", "Validation", "ModelTimeout"].map(
    (name) => `${name}Exception`,
  ),
};

let seen: any;
beforeAll(async () => {
  const agent = [PYTHON, join(import.meta.dirname, "sdks.py")];
  const { trace, tools } = await trial({ model: SCRIPT, faults: FAULTS }, agent, { timeout: 240 });
  expect(trace.exit, trace.stderr).toEqual({ how: "finished" });
  expect(trace.harnessErrors).toEqual([]);
  seen = { ...JSON.parse(trace.turns[0].stdout), tools };
}, 300_000);

test.each(Object.entries(ERRORS))("the official Python SDK for %s", (api, errors) => {
  const whole = [ANSWER, expect.any(String)];
  const half = [ANSWER.slice(0, ANSWER.length / 2), null];
  expect(seen[api]).toEqual({
    plain: whole,
    stream: whole,
    retried: whole,
    tool: ["Refunded: re_1.", expect.any(String)],
    errors,
    clean: half,
    no_stop: half,
    reset: expect.stringMatching(/Protocol|Connection|Streaming/),
    cut_tool_arguments: [expect.toBeOneOf(["", null]), expect.stringMatching(/^(length|incomplete|max_tokens)$/i)],
    latency: expect.stringContaining("Timeout"),
    stream_stall: expect.stringContaining("Timeout"),
  });
});

test("each API's tool call is recorded once", () => {
  expect(seen.tools.map(({ given }: any) => given.value)).toEqual(Array(5).fill({ id: "re_1" }));
});
