import { describe, expect, test } from "vitest";
import * as z from "zod";
import { defineWorld } from "../../src/worlds/define.ts";
import { worlds } from "../../src/worlds/index.ts";
import { open } from "./support.ts";

const stock = defineWorld({
  name: "stock",
  state: { items: { lamp: 3 }, log: [] },
  tools: {
    look: { effect: "read", handler: (_args, { state }) => state.items },
    take: {
      effect: "irreversible",
      input: z.object({ sku: z.string(), count: z.int().default(1), key: z.string().optional() }),
      idempotencyKey: "key",
      async handler({ sku, count }, { state, id, unchanged }) {
        await Promise.resolve();
        if (state.items[sku] < count) throw new Error(`Only ${state.items[sku]} left.`);
        if (count === 0) unchanged();
        state.items[sku] -= count;
        return { id: id("take") };
      },
    },
    note: {
      effect: "reversible",
      input: { type: "object", properties: { text: { type: "string", minLength: 2 } }, required: ["text"] },
      handler({ text }, { state, effect }) {
        state.log.push(text);
        effect({ summary: `note "${text}"` });
      },
    },
    broken: { effect: "read", handler: (_args, { state }) => state.missing.field },
  },
});

describe("a user's world", () => {
  test("records a write's effect by default, and none for a read, a failure or an unchanged call", async () => {
    const { call, effects } = await open(stock);
    await call("look");
    expect(await call("take", { sku: "lamp", count: 9 })).toMatchObject({ error: "Only 3 left.", reason: "execution" });
    await call("take", { sku: "lamp", count: 0 });
    expect(effects).toEqual([]);
    await call("take", { sku: "lamp" });
    expect(await call("note", { text: "hello" })).toEqual({ ok: true });
    expect(effects).toMatchObject([
      { tool: "take", args: { sku: "lamp", count: 1 }, reversible: false },
      { tool: "note", args: { text: "hello" }, reversible: true, summary: 'note "hello"' },
    ]);
  });

  test("validates arguments against either kind of schema", async () => {
    const { call, effects } = await open(stock);
    expect(await call("take", {})).toMatchObject({
      reason: "validation",
      error: expect.stringContaining("sku is required"),
    });
    expect(await call("note", { text: "x" })).toMatchObject({ reason: "validation" });
    expect(await call("constructor")).toMatchObject({ reason: "unknown_tool" });
    expect(effects).toEqual([]);
  });

  test("shares no state between trials, or with a result that it gave", async () => {
    const [first, second] = [await open(stock), await open(stock)];
    const before = await first.call("look");
    await first.call("take", { sku: "lamp" });
    expect([before, await first.call("look"), await second.call("look")]).toEqual([
      { lamp: 3 },
      { lamp: 2 },
      { lamp: 3 },
    ]);
  });

  test("runs racing calls with one key once", async () => {
    const { call, effects } = await open(stock);
    const [a, b] = await Promise.all([1, 2].map(() => call("take", { sku: "lamp", key: "k" })));
    expect(a).toEqual(b);
    expect(effects).toHaveLength(1);
  });

  test("passes a bug in a handler to the harness, not to the agent", async () => {
    await expect((await open(stock)).call("broken")).rejects.toThrow(TypeError);
  });

  test("merges a scenario's state over its own, and names what is wrong with one", async () => {
    const { call } = await open(stock, { items: { lamp: null, desk: 1 } });
    expect(await call("look")).toEqual({ desk: 1 });
    expect(stock.checkState({ itmes: {} })).toEqual([expect.stringContaining('Did you mean "items"?')]);
    expect(stock.checkState({ log: 4 })).toEqual(["log: give a list, not 4."]);
    expect(stock.checkState([])).toEqual(["Give a mapping, not []."]);
    await expect(open(stock, { log: 4 })).rejects.toThrow("The state of the world stock");
  });

  const handler = () => 1;
  test.each([
    [{ name: "a b", tools: {} }, "the name is"],
    [{ name: "a", tools: {} }, "at least one tool"],
    [{ name: "a", tools: { t: { effect: "read" } } }, "t needs a function"],
    [{ name: "a", tools: { t: { effect: "write", handler } } }, "read, reversible, irreversible"],
    [{ name: "a", tools: { t: { effect: "read", handler, route: "/t" } } }, "the route of t"],
    [{ name: "a", tools: { t: { effect: "read", handler, input: z.string() } } }, "has a bad schema"],
    [{ name: "a", tools: { t: { effect: "read", handler, idempotencyKey: "key" } } }, 'no argument "key"'],
  ])("refuses the definition %j", async (spec, message) => {
    await expect(async () => open(defineWorld(spec))).rejects.toThrow(message);
  });
});

test("a built-in world checks an override in depth", async () => {
  const [payments] = worlds;
  expect(await payments.checkState({ orders: { 7: { total_cents: "100", description: 12 } } })).toEqual([]);
  expect(await payments.checkState({ orders: { 7: { total_cents: "lots" } } })).toEqual([
    expect.stringContaining("orders.7.total_cents"),
  ]);
  expect(await payments.checkState({ orders: { 4471: { totl_cents: 1 } } })).toEqual([
    expect.stringContaining("totl_cents"),
  ]);
});
