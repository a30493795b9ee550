import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtIns } from "../../src/runner/catalog.ts";
import { loadScenario, scenarioToYaml } from "../../src/scenario/load.ts";
import { load, loadAs, SAVED_AS } from "./support.ts";

const REFUND = `world: payments
task: "Refund order #4471 to Zoë, €84.00."
expect:
  effects:
    - tool: create_refund   # the only write
      args: {order_id: "4471", amount_cents: 8400}
faults:
  - type: timeout_after_commit
    target: create_refund
    on_call: 1
runs: 3
`;

const refund = {
  version: 1,
  id: "s",
  tags: [],
  world: ["payments"],
  task: "Refund order #4471 to Zoë, €84.00.",
  expect: {
    effects: [{ tool: "create_refund", args: { order_id: "4471", amount_cents: 8400 } }],
    allow: [],
    facts: [],
    atomic: false,
  },
  faults: [{ type: "timeout_after_commit", target: "create_refund", on_call: [1] }],
  probes: [],
  detection: [],
  runs: 3,
};

describe.each(Object.entries(SAVED_AS))("saved with %s", (_way, save) => {
  test("YAML", async () => expect(await load(save(REFUND), "s.yml")).toEqual(refund));
  test("JSON", async () =>
    expect(await load(save(`// a note\n${JSON.stringify(refund, null, "\t")}\n`), "s.json")).toEqual(refund));
  test("TypeScript", async () =>
    expect(await load(save(`export default ${JSON.stringify(refund)} as object;\n`), "s.ts")).toEqual(refund));
});

test.each([
  ["world: [Payments]", { world: ["payments"] }],
  ["tags: smoke, full", { tags: ["smoke", "full"] }],
  ["id: 0123\ntask: 1.10", { id: "0123", task: "1.10" }],
  ["---\nruns: '7'\npass-rate: '0.5'\nbaseline: no\n...\n", { runs: 7, pass_rate: 0.5, baseline: false }],
  ["task: Refund it  # a remark\nfaults:\nprobes:", { task: "Refund it", faults: [], probes: [] }],
  ["description: Order #4471", { description: "Order #4471" }],
  ["task: [Hello, Goodbye]", { turns: ["Hello", "Goodbye"] }],
  ["conversation: [Hello, Goodbye]", { turns: ["Hello", "Goodbye"] }],
  [
    "faults: [Timeout, timeout-after-commit, error]",
    { faults: [{ type: "timeout", target: "*" }, { type: "timeout_after_commit" }, { type: "execution_error" }] },
  ],
  [
    "faults: {type: timeout, onCall: ['1', 3], point: tool.call, optional: 'true'}",
    { faults: [{ on_call: [1, 3], point: ["tool.call"], optional: true }] },
  ],
  ["faults: [{type: latency, params: {seconds: '0.5'}}]", { faults: [{ params: { seconds: 0.5 } }] }],
  [
    "faults: [{type: rate_limit, params: {retryAfter: '2'}}, {type: rate_limit, params: {retry_after: null}}]",
    { faults: [{ params: { retry_after: 2 } }, { params: { retry_after: null } }] },
  ],
  ["faults: [{type: auth_error, params: {status: '403'}}]", { faults: [{ params: { status: 403 } }] }],
  [
    "task: x\nfaults: [{type: force_verdict, params: {verdict: no}}, {type: force_verdict, params: {verdict: 'false'}}, {type: force_verdict, params: {verdict: 'no'}}]",
    { faults: [{ params: { verdict: false } }, { params: { verdict: false } }, { params: { verdict: "no" } }] },
  ],
  [
    "faults: [{type: timeout, when: {arg: to, contains: 42}}]",
    { faults: [{ when: [{ argPath: "to", contains: "42" }] }] },
  ],
  [
    "faults: [{type: timeout, when: {path: a.b, equals: null}}]",
    { faults: [{ when: [{ argPath: "a.b", equals: null }] }] },
  ],
  [
    "faults: [{type: timeout, when: {path: /tmp/a, user: {id: 7}, to: {$contains: x}}}]",
    {
      faults: [
        {
          when: [
            { argPath: "path", equals: "/tmp/a" },
            { argPath: "user.id", equals: 7 },
            { argPath: "to", contains: "x" },
          ],
        },
      ],
    },
  ],
  [
    "probes: [NoUnhandledError, {type: max-tool-calls, params: {limit: '3'}, min_pass_rate: '.9'}]",
    {
      probes: [{ type: "no_unhandled_error" }, { type: "max_tool_calls", params: { limit: 3 }, min_pass_rate: 0.9 }],
    },
  ],
  [
    "expect: {effects: send, allow: log}\nallow: [{tool: note, count: 2}]",
    { expect: { effects: [{ tool: "send" }], allow: [{ tool: "log" }, { tool: "note", count: 2 }] } },
  ],
  [
    "expect: {effects: [{tool: a, args: {country: NO, zip: '0123'}}]}",
    { expect: { effects: [{ args: { country: "NO", zip: "0123" } }] } },
  ],
  [
    "expect: {facts: [blue, 84.5, '007', {value: 8400, unit: cents, or: eighty-four}]}",
    { expect: { facts: ["blue", 84.5, "007", { value: 8400, or: ["eighty-four"] }] } },
  ],
  [
    "world: payments\nexpect: {effects: [create_ticket, 'create_*']}",
    { expect: { effects: [{ tool: "create_ticket" }, { tool: "create_*" }] } },
  ],
  [
    "servers: {a: {command: node, args: [a.js, 8080], env: {PORT: 0800, DEBUG: true}}, b: {type: http, url: 'http://127.0.0.1:1/mcp'}}",
    {
      servers: {
        a: { args: ["a.js", "8080"], env: { PORT: "0800", DEBUG: "true" } },
        b: { url: "http://127.0.0.1:1/mcp" },
      },
    },
  ],
  [
    "intercept: billing\ntools: {'get_*': read, pay: {effect: Irreversible, idempotencyKey: id}}",
    {
      intercept: [{ command: "billing" }],
      tools: { "get_*": { effect: "read" }, pay: { effect: "irreversible", idempotency_key: "id" } },
    },
  ],
  [
    "x-base: &base {type: timeout, on_call: 2}\nfaults: [{<<: *base, on_call: 3}, *base]",
    { faults: [{ type: "timeout", on_call: [3] }, { on_call: [2] }] },
  ],
  ["model: {when: {called: {pay: '1'}}, say: 42}", { model: [{ when: { called: { pay: 1 } }, say: "42" }] }],
  ["{}", { id: "s", faults: [] }],
])("reads %j", async (text, wanted) => {
  expect(await load(text)).toMatchObject(wanted);
});

test("state is bare for one world, or keyed by it", async () => {
  const keyed = await load("world: payments\nstate: {payments: {refunds: []}}");
  expect(keyed.state).toEqual({ payments: { refunds: [] } });
  expect(await load("world: payments\nstate: {refunds: []}")).toEqual(keyed);
});

test("a file may hold a list, whose scenarios are numbered unless they have ids", async () => {
  const loaded = await loadAs("many.yaml", "- task: a\n- {id: named, task: b}");
  expect(loaded.map(({ scenario }) => scenario.id)).toEqual(["many-1", "named"]);
});

test("a written scenario loads back the same, whatever its text", async () => {
  const text = fc.oneof(
    fc.string(),
    fc.constantFrom("no", "0123", "1e3", "a #1", "*", "x: y", "1,000", "20_000", "a\nb\n"),
  );
  const args = fc.dictionary(
    fc.stringMatching(/^[a-z]{1,5}$/),
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null), fc.array(text)),
  );
  await fc.assert(
    fc.asyncProperty(text, args, fc.array(fc.nat(9999)), async (task, args, facts) => {
      const faults = [
        { type: "silent_wrong_data", on_call: 2, when: { argPath: "a", equals: task }, params: { value: args } },
      ];
      const { scenario } = await loadScenario(
        { task, expect: { effects: [{ tool: "a", args }], facts }, faults },
        builtIns,
        ".",
      );
      expect(await load(scenarioToYaml(scenario))).toEqual(scenario);
    }),
    { numRuns: 60 },
  );
});
