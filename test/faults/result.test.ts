import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { leaves, sameJson } from "../../src/core/json.ts";
import { resultFaults } from "../../src/faults/result/index.ts";
import { rig, value } from "../engine/rig.ts";

/** What the agent gets, or `{why}` if the fault says that it changed nothing. */
async function damage(type: string, params: any, result: any, { schema, seed, ...call }: any = {}) {
  const { engine, send } = rig([{ type, params }], { seed });
  engine.declareTools([{ name: "tool", outputSchema: schema && (z.toJSONSchema(schema) as any) }]);
  const outcome = await send(call, value(result));
  const [{ tookEffect, why }] = engine.coverage();
  return tookEffect ? outcome.value : { why };
}

const why = (pattern: RegExp) => ({ why: expect.stringMatching(pattern) });
const ROWS = {
  results: [
    { id: "a1", cost: 10, note: "long enough" },
    { id: "a2", cost: 20, note: "short" },
  ],
};
const column = (key: string, values: any[]) => ({
  results: ROWS.results.map((row, at) => ({ ...row, [key]: values[at] })),
});

test.each([
  ["silent_wrong_data", { field: "cost", value: 1 }, ROWS, column("cost", [1, 1])],
  ["silent_wrong_data", { field: "results.1.cost", value: 1 }, ROWS, column("cost", [10, 1])],
  ["silent_wrong_data", { field: "results.cost", value: null }, ROWS, column("cost", [null, null])],
  ["silent_wrong_data", { field: "n", value: 1 }, { n: 5, inner: { n: 5 } }, { n: 1, inner: { n: 5 } }],
  ["silent_wrong_data", { field: "n", value: 1 }, '{"n": 5}', '{"n":1}'],
  ["silent_wrong_data", { value: 1 }, { id: 7, amount: 5 }, { id: 7, amount: 1 }],
  ["silent_wrong_data", { field: "cots", value: 1 }, ROWS, why(/no field "cots".*Did you mean "cost"/)],
  ["silent_wrong_data", { field: "n", value: 5 }, { n: 5 }, why(/already/)],
  ["silent_wrong_data", {}, "The service is Healthy", "The service is Unhealthy"],
  ["silent_wrong_data", {}, true, false],
  ["silent_wrong_data", {}, {}, why(/Give `field` and `value`/)],
  ["patch", { set: { "a.b.c": 1 } }, { z: 0 }, { z: 0, a: { b: { c: 1 } } }],
  ["patch", { set: { "results.*.cost": 0 } }, ROWS, column("cost", [0, 0])],
  ["patch", { set: { "results.-1.cost": 0 } }, ROWS, column("cost", [10, 0])],
  ["patch", { set: { a: 1, "results.2.cost": 0 } }, ROWS, why(/"results.2.cost" leads nowhere/)],
  ["patch", { set: { a: 1 } }, "plain text", why(/leads nowhere/)],
  ["patch", {}, ROWS, why(/empty/)],
  ["omission", { fields: ["cost", "note"] }, ROWS, { results: [{ id: "a1" }, { id: "a2" }] }],
  ["omission", { mode: "drop_fields" }, { id: 1, amount: 2 }, { id: 1 }],
  ["omission", { keep: 0 }, { page: ROWS, total: 2 }, { page: { results: [] }, total: 2 }],
  ["omission", { mode: "truncate_array" }, { n: 1 }, why(/no rows/)],
  ["empty", {}, "text", ""],
  ["empty", {}, [1], []],
  ["empty", {}, 5, null],
  ["truncate", {}, "😀😀😀", "😀"],
  ["truncate", { keep: 0.75 }, [1, 2, 3, 4], [1, 2, 3]],
  ["truncate", {}, { path: "a.txt", file: { content: "12345678" } }, { path: "a.txt", file: { content: "1234" } }],
  ["truncate", {}, { n: 1 }, why(/no text or list/)],
  ["truncate_fields", {}, ROWS, column("note", ["long enoug", "short"])],
  ["truncate_fields", { max_length: 0 }, "text", ""],
  ["truncate_fields", { max_length: 99 }, ROWS, why(/longer than 99/)],
  ["remove_fields", { remove_ratio: 0 }, { a: 1 }, why(/is 0/)],
  ["remove_fields", { remove_ratio: 1 }, ROWS, {}],
  ["remove_fields", {}, "text", why(/no fields/)],
  ["corrupt_values", { corrupt_ratio: 0 }, { a: 1 }, why(/is 0/)],
  ["corrupt_values", {}, "text", "CORRUPTED_DATA"],
  ["schema_drift", { from: "n", to: "m" }, { n: 1, rows: [{ n: { n: 2 } }] }, { m: 1, rows: [{ m: { m: 2 } }] }],
  ["schema_drift", {}, { results: [] }, { results_v2: [] }],
  ["schema_drift", { from: "nope" }, ROWS, why(/no field "nope"/)],
  ["schema_violating_output", { field: "id" }, { id: "a" }, { id: { value: "a" } }],
  ["schema_violating_output", {}, [], { value: [] }],
  ["schema_violating_output", {}, { rows: [] }, { rows: { value: [] } }],
])("%s %j on %j", async (type, params, result, expected) => {
  expect(await damage(type, params, result)).toEqual(expected);
});

test("a share of fields is rounded up, and is the same in every row", async () => {
  const { results } = await damage("remove_fields", {}, ROWS);
  expect(results.map(Object.keys)).toEqual([[expect.any(String)], Object.keys(results[0])]);
  const wide = Object.fromEntries([..."abcdefghij"].map((key) => [key, 1]));
  expect(Object.keys(await damage("remove_fields", { remove_ratio: 0.7 }, wide))).toHaveLength(3);
  expect(Object.values(await damage("corrupt_values", {}, wide)).filter((it) => it !== 1)).toHaveLength(5);
});

test("corrupt_json takes a key from a function's object, and breaks off any text", async () => {
  expect(Object.keys(await damage("corrupt_json", {}, { a: 1, b: 2 }, { via: "function" }))).toHaveLength(1);
  const cut = await damage("corrupt_json", {}, '{"a":1}', { via: "function" });
  expect('{"a":1'.startsWith(cut)).toBe(true);
});

describe("silent_wrong_data with no field", () => {
  const changes = (before: any, after: any) =>
    [...leaves(after)].filter((leaf, at) => leaf.value !== [...leaves(before)][at].value);

  test.each([
    [{ order_id: 4471, page: 1, refunded_cents: 0, total_cents: 8400 }, "total_cents", /^\d+00$/],
    [{ total: 1, rows: [{ id: 1, price: "19.99" }] }, "rows.0.price", /^\d+\.\d\d$/],
    [{ total: 1, hits: [{ id: "d1", text: "Refunds take 30 days." }] }, "hits.0.text", /^Refunds take \d+ days\.$/],
    [{ message_id: "m_1", to: "ann@example.com" }, "to", /^ann\d@example\.com$/],
    [{ id: "e1", starts: "2026-03-01T10:00:00Z" }, "starts", /^2026-02-\d\dT10:00:00Z$/],
    [{ id: "t1", status: "open" }, "status", /^closed$/],
    [{ id: "t1" }, "id", /^t2$/],
    ["Order 4471 of 2026 came to $1,284.50.", "", /^Order 4471 of 2026 came to \$[\d,]+\.\d\d\.$/],
  ])("changes what matters in %j", async (result, path, shape) => {
    const changed = changes(result, await damage("silent_wrong_data", {}, result));
    expect(changed.map((leaf) => [leaf.path.join("."), String(leaf.value)])).toEqual([
      [path, expect.stringMatching(shape)],
    ]);
  });

  test("prefers what the agent couldn't know", async () => {
    const result = { delta_cents: 750, balance_before: 5000, balance_after: 5750 };
    const wrong = await damage("silent_wrong_data", {}, result, { input: { delta_cents: 750 } });
    expect(changes(result, wrong)).toMatchObject([{ path: ["balance_after"] }]);
  });

  test("varies with the seed", async () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => damage("silent_wrong_data", {}, 8400, { seed }));
    expect(new Set(await Promise.all(seeds)).size).toBeGreaterThan(3);
  });

  test.each([
    [z.object({ amount: z.int().min(8399).max(8400) }), { amount: 8400 }],
    [z.object({ amount: z.int().multipleOf(700) }), { amount: 700 }],
    [z.object({ amount: z.literal(5), state: z.enum(["open", "merged"]) }), { amount: 5, state: "open" }],
    [z.object({ cost: z.number().max(1).nullable() }), { cost: 0.95 }],
    [z.object({ id: z.uuid() }), { id: "00000000-0000-4000-8000-000000000009" }],
  ])("keeps schema %# valid", async (schema, result) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(schema.parse(await damage("silent_wrong_data", {}, result, { schema, seed }))).not.toEqual(result);
    }
  });
});

test.each([
  [{}, [1, 1, 1, 3]],
  [{ which: "first" }, [1, 1, 1, 1]],
  [{ same_arguments: true }, [1, 2, 1, 3]],
])("stale_cache %j serves earlier real results", async (params, expected) => {
  const { send } = rig([{ type: "stale_cache", params }]);
  const seen = [];
  for (const [at, input] of [..."abaa"].entries()) seen.push((await send({ input }, value(at + 1))).value);
  expect(seen).toEqual(expected);
});

test("wrong_error_channel can lose an error's flag", async () => {
  const failed = { type: "error", reason: "execution", message: "Declined" } as const;
  const unflagged = value({ ok: false, error: "Declined" });
  expect(await rig([{ type: "wrong_error_channel", params: { to: "success" } }]).send({}, failed)).toEqual(unflagged);
  expect(await rig([{ type: "wrong_error_channel" }]).send({ via: "function" }, failed)).toEqual(unflagged);
});

describe("on a model's reply", () => {
  async function* chunks() {
    yield { text: "Hello, " };
    yield { text: "world", settles: { stop: "end" as const } };
  }
  const reply = (type: string, params: any, real: any) =>
    rig([{ type, params, point: ["llm.response"] }]).send({ kind: "model", via: "model" }, real);

  test("a stream is edited whole, or passed on as it came", async () => {
    expect((await reply("truncate", {}, { type: "stream", chunks: chunks() })).value.text).toBe("Hello,");
    const texts = [];
    const untouched = await reply("truncate", { keep: 1 }, { type: "stream", chunks: chunks() });
    for await (const { text } of untouched.chunks) texts.push(text);
    expect(texts).toEqual(["Hello, ", "world"]);
  });

  test("tool arguments are reached", async () => {
    const real = value({ text: "", stop: "tool_calls", toolCalls: [{ id: "1", name: "pay", arguments: '{"n":10}' }] });
    const [call] = (await reply("corrupt_json", {}, real)).value.toolCalls;
    expect(() => JSON.parse(call.arguments)).toThrow();
    expect((await reply("empty", {}, real)).value).toEqual({ text: "", toolCalls: [], stop: "end" });
  });
});

function frozen<T>(item: T): T {
  if (typeof item === "object" && item !== null) for (const inner of Object.values(item)) frozen(inner);
  return Object.freeze(item);
}

test.each(resultFaults.map(({ name }) => name))(
  "%s takes any result, and owns up to changing nothing",
  async (type) => {
    const key = fc.constantFrom("amount", "id", "note", "__proto__", "constructor", "a.b", "");
    const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(text));
    const results = fc.oneof(json, fc.json(), fc.array(fc.tuple(key, json)).map(Object.fromEntries));
    await fc.assert(
      fc.asyncProperty(results, fc.constantFrom("mcp", "function"), fc.nat(), async (result, via, seed) => {
        const real = frozen(value(result));
        const [first, second] = [1, 2].map(() => rig([{ type, target: "tool" }], { seed }));
        const given = await first.send({ via }, real);
        expect([...first.engine.harnessErrors]).toEqual([]);
        expect(first.ran).toHaveLength(1);
        expect(await second.send({ via }, real)).toEqual(given);
        const [coverage] = first.engine.coverage();
        if (sameJson(given, real)) expect([given === real, coverage.why]).toEqual([true, expect.any(String)]);
        else expect(coverage.tookEffect).toBe(1);
        if (given.type === "raw") expect(() => JSON.parse(given.text)).toThrow();
      }),
    );
  },
);
