import fc from "fast-check";
import { expect, test } from "vitest";
import { defineFault } from "../../src/core/fault.ts";
import { BASELINE } from "../../src/core/trace.ts";
import { type LooseRule, rig, value } from "./rig.ts";

async function hitsOf(rule: Partial<LooseRule>, calls: any[]) {
  const { send, hits } = rig([{ type: "timeout", ...rule }]);
  for (const call of calls) await send(call);
  return hits().map(Number).join("");
}

test.each([
  [{}, "aaa", "111"],
  [{ target: "a" }, "aba", "101"],
  [{ on_call: [2] }, "aabab", "01001"],
  [{ on_call: [1, 3] }, "aaaa", "1010"],
  [{ after_calls: 2 }, "aaabb", "00100"],
  [{ max_injections: 2 }, "abab", "1100"],
  [{ max_injections: 0 }, "aa", "00"],
  [{ after_calls: 1, max_injections: 1 }, "aaa", "010"],
  [{ probability: 0 }, "aaa", "000"],
])("%j on %s hits %s", async (rule, names, hits) => {
  expect(await hitsOf(rule, [...names])).toBe(hits);
});

test("the counters agree with a plain model of them, for any calls", async () => {
  const optional = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined });
  const rules = fc.record({
    on_call: optional(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 4 })),
    after_calls: optional(fc.nat(4)),
    max_injections: optional(fc.nat(4)),
  });
  await fc.assert(
    fc.asyncProperty(rules, fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 20 }), async (rule, names) => {
      let left = rule.max_injections ?? Number.POSITIVE_INFINITY;
      const expected = names.map((name, at) => {
        const nth = names.slice(0, at + 1).filter((other) => other === name).length;
        return name !== "c" && nth > (rule.after_calls ?? 0) && (rule.on_call?.includes(nth) ?? true) && left-- > 0;
      });
      expect(await hitsOf({ ...rule, target: "[ab]" }, names)).toBe(expected.map(Number).join(""));
    }),
  );
});

test("a call that fails a condition is not counted", async () => {
  const calls = [1, "4471", 4471, 4471].map((id) => ({ input: { order: { id } } }));
  expect(await hitsOf({ when: [{ argPath: "order.id", equals: 4471 }], on_call: [2] }, calls)).toBe("0010");
  expect(await hitsOf({ when: [{ argPath: "order.id", contains: "47" }] }, calls)).toBe("0111");
  expect(await hitsOf({ when: [{ argPath: "missing" }] }, calls)).toBe("0000");
});

test("a point selects the kind of call, and a target matches a model's host too", async () => {
  const calls = [{ kind: "tool" }, { kind: "control" }, { kind: "model", host: "primary.llm.example" }];
  expect(await hitsOf({}, calls)).toBe("111");
  expect(await hitsOf({ point: ["control"] }, calls)).toBe("010");
  expect(await hitsOf({ target: "primary.llm.*" }, calls)).toBe("001");
  expect(await hitsOf({}, [{ kind: "catalog" }])).toBe("0");
});

test("a kind that is opt-in needs a point or a target", async () => {
  const calls = [{ kind: "tool" }, { kind: "model", name: "gpt" }];
  expect(await hitsOf({ type: "duplicate" }, calls)).toBe("10");
  expect(await hitsOf({ type: "duplicate", point: ["llm.call"] }, calls)).toBe("01");
  expect(await hitsOf({ type: "duplicate", target: "gpt" }, calls)).toBe("01");
});

test.each([
  [{ on_turn: [2] }, [false, true, false]],
  [{ after_turns: 1 }, [false, true, true]],
])("%j selects turns", async (rule, expected) => {
  const { engine, send, hits } = rig([{ type: "timeout", ...rule }]);
  for (engine.turn = 0; engine.turn < 3; engine.turn++) await send();
  expect(hits()).toEqual(expected);
});

test("racing calls can't overdraw max_injections", async () => {
  const { send, hits } = rig([{ type: "timeout_after_commit", max_injections: 2 }]);
  await Promise.all([..."abcde"].map((name) => send(name)));
  expect(hits().filter(Boolean)).toHaveLength(2);
});

test("a firing that changes nothing doesn't use up max_injections", async () => {
  const { send, hits } = rig([{ type: "empty", max_injections: 1 }]);
  for (const rows of [[], [1], [2]]) await send("a", value(rows));
  expect(hits()).toEqual([false, true, false]);
});

test("a fault that persists outlasts its triggers", async () => {
  const broken = defineFault({
    name: "broken",
    summary: "",
    kinds: ["tool"],
    async apply(_call, _next, { persist }) {
      persist();
      return value(null);
    },
  });
  const { send, hits } = rig([{ type: "broken", target: "a", on_call: [2], max_injections: 1 }], { faults: [broken] });
  for (const name of "aaaab") await send(name);
  expect(hits()).toEqual([false, true, true, true, false]);
});

test("the baseline counts matches and fires nothing", async () => {
  const { engine, send } = rig([{ type: "timeout", on_call: [2] }], { index: BASELINE });
  for (const name of "aaa") expect(await send(name)).toEqual(value({ ok: true }));
  expect(engine.coverage()).toEqual([{ matched: 3, eligible: 1, fired: 0, tookEffect: 0 }]);
});

test("a tool seen only in model traffic takes result faults alone", async () => {
  const { engine, send } = rig([{ type: "timeout" }, { type: "timeout_after_commit" }]);
  await send({ via: "model" });
  expect(engine.coverage()).toMatchObject([{ fired: 0, why: expect.stringMatching(/after it has run/) }, { fired: 1 }]);
});
