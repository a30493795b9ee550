import fc from "fast-check";
import { expect, test } from "vitest";
import { defineFault } from "../../src/core/fault.ts";
import { rig, value } from "./rig.ts";

const fault = (name: string, apply: any) => defineFault({ name, summary: "", kinds: ["tool"], apply });

const wrap = fault("wrap", async (call: any, next: any, { params: { tag } }: any) => {
  const inner = await next({ ...call, input: `${call.input}${tag}` });
  return value(`${inner.value}${tag}`);
});

test("rules nest in file order: the first sees the call first and the result last", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(..."abcd"), { maxLength: 6 }), async (tags) => {
      const rules = tags.map((tag) => ({ type: "wrap", params: { tag } }));
      const { send, ran } = rig(rules, { faults: [wrap] });
      expect(await send({ input: "" }, value(""))).toEqual(value(tags.toReversed().join("")));
      expect(ran).toMatchObject([{ input: tags.join("") }]);
    }),
  );
});

test("an untouched outcome is the very object that the tool gave", async () => {
  const real = value([]);
  for (const rules of [[], [{ type: "empty" }], [{ type: "latency", params: { seconds: 0.001 } }]]) {
    expect(await rig(rules).send("a", real)).toBe(real);
  }
});

test("the trace keeps what happened apart from what the agent was given", async () => {
  const { engine, send } = rig([{ type: "timeout_after_commit" }]);
  await send("a", value(1));
  expect(engine.calls).toMatchObject([{ executions: [{ outcome: value(1) }], given: { reason: "timeout" } }]);
});

test("a refusal keeps inner rules from firing, though they count the call", async () => {
  const { engine, send, ran } = rig([
    { type: "timeout", on_call: [1] },
    { type: "empty", on_call: [1] },
  ]);
  for (const name of "aa") await send(name);
  expect(ran).toHaveLength(1);
  expect(engine.coverage()).toMatchObject([{ tookEffect: 1 }, { eligible: 1, fired: 0 }]);
});

test("an edit that an outer rule throws away took no effect", async () => {
  const { engine, send } = rig([{ type: "timeout_after_commit" }, { type: "empty" }]);
  await send();
  expect(engine.coverage()).toMatchObject([
    { tookEffect: 1 },
    { tookEffect: 0, why: expect.stringMatching(/dropped/) },
  ]);
});

test("an extra delivery is marked as Misfire's, and meets no inner rule", async () => {
  const { engine, send } = rig([{ type: "duplicate", params: { times: 2 } }, { type: "duplicate" }]);
  await send();
  expect(engine.calls).toHaveLength(1);
  expect(engine.calls[0].executions.map(({ injected }) => injected === true)).toEqual([false, true, true, true]);
});

test.each([
  ["passes the call on", (call: any, next: any) => next(call), false],
  ["copies the outcome", async (call: any, next: any) => structuredClone(await next(call)), false],
  ["copies the call", (call: any, next: any) => next(structuredClone(call)), false],
  ["sleeps for no time", (call: any, next: any, it: any) => it.sleep(0).then(() => next(call)), false],
  ["sleeps", (call: any, next: any, it: any) => it.sleep(1).then(() => next(call)), true],
  ["changes the input", (call: any, next: any) => next({ ...call, input: 1 }), true],
  ["gives the same answer without running the call", async () => value({ ok: true }), true],
  ["declares an effect", (call: any, next: any, it: any) => next(call).finally(it.tookEffect), true],
])("whether a fault that %s took effect", async (_what, apply, expected) => {
  const { send, hits } = rig([{ type: "probe" }], { faults: [fault("probe", apply)] });
  await send();
  expect(hits()).toEqual([expected]);
});

test("a fault that throws is a harness error, and the call still gets an answer", async () => {
  const bad = fault("bad", () => Promise.reject(new Error("boom")));
  const { engine, send } = rig([{ type: "bad" }], { faults: [bad] });
  expect(await send("pay")).toMatchObject({ type: "error" });
  expect([...engine.harnessErrors]).toEqual([expect.stringMatching(/pay under bad.*boom/)]);
});

test("a delayed call lands when the trial ends, and the agent never saw it", async () => {
  const { engine, send, ran } = rig([{ type: "latency", params: { seconds: 1e9 } }]);
  void send();
  expect(ran).toEqual([]);
  await engine.end(60_000);
  expect(ran).toHaveLength(1);
  expect(engine.calls[0].abandonedMs).toBeDefined();
});
