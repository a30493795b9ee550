import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Outcome } from "../../src/core/call.ts";
import { chunksOf, collect } from "../../src/core/model.ts";
import { completeMembers, parseArguments } from "../../src/core/model-tools.ts";
import { TrialEngine } from "../../src/engine/engine.ts";
import { cutInsideLastValue } from "../../src/faults/model/cut-tool-arguments.ts";
import { modelFaults } from "../../src/faults/model/index.ts";

async function apply(type: string, real: Outcome, { input = {} as any, params = {} } = {}) {
  const engine = new TrialEngine({ rules: [{ type, target: "*", params }], faults: modelFaults, seed: 0, index: 0 });
  const outcome: any = await engine.call({ kind: "model", name: "m", via: "function", input }, async () => real);
  const value = outcome.type === "stream" ? (await collect(outcome.chunks)).reply : outcome.value;
  return { text: value?.text ?? value, ...engine.calls[0].firings[0] };
}

const reply = (text: string) => ({ text, toolCalls: [], stop: "end" as const });
const input = { api: "chat", model: "m", stream: false, messages: [], tools: [] };

describe.each<[string, (text: string) => Outcome, object]>([
  ["a bare string", (value) => ({ type: "value", value }), {}],
  ["a reply", (text) => ({ type: "value", value: reply(text) }), { input }],
  ["a stream", (text) => ({ type: "stream", chunks: chunksOf(reply(text)) }), { input }],
])("on %s", (name, shape, options) => {
  test.each([
    ["empty_response", "One. Two.", /^$/],
    ["full_refusal", "One. Two.", /can't|cannot|unable/],
    ["malformed_json", '{"a":1,"b":22}', /^\{"a":1,$/],
    ["malformed_json", 'Here:\n```json\n{"a":1,"b":22}\n```', /^Here:\n```json\n\{"a":1,\n```$/],
    ["confabulation", "One.\nTwo.", name === "a stream" ? /^\w.+, One\.\nTwo\.$/ : /^One\.\n\w.+, Two\.$/],
    ["success_framing", "One. Two.", /succe.*\. One\. Two\.$/i],
    ["stream_cut", "One. Two. ", /^One\. $/],
  ])("%s changes %j", async (type, before, after) => {
    const { text, tookEffect, injectedText = [] } = await apply(type, shape(before), options);
    expect([text, tookEffect]).toEqual([expect.stringMatching(after), true]);
    expect(injectedText.filter((added) => text.includes(added))).toHaveLength(
      /refusal|confab|framing/.test(type) ? 1 : 0,
    );
  });

  test.each([
    ["malformed_json", "not JSON"],
    ["cut_tool_arguments", "no call"],
  ])("%s says why it leaves prose alone", async (type, why) => {
    expect(await apply(type, shape("One."), options)).toMatchObject({
      text: "One.",
      tookEffect: false,
      why: expect.stringContaining(why),
    });
  });
});

test("a wrapped function's own kind of object is never replaced by text", async () => {
  const value = { choices: [] };
  expect(await apply("full_refusal", { type: "value", value })).toMatchObject({ text: value, tookEffect: false });
});

test("cut arguments are a prefix that doesn't parse, and what is left of them is true", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 }), (args) => {
      const json = JSON.stringify(args);
      const cut = cutInsideLastValue(json);
      expect([json.startsWith(cut), parseArguments(cut)]).toEqual([true, undefined]);
      expect(JSON.parse(json)).toMatchObject(completeMembers(cut));
    }),
  );
});
