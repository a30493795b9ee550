import { describe, expect, test } from "vitest";
import { z } from "zod";
import { keyedRandom } from "../../src/core/random.ts";
import { payloadSchema } from "../../src/faults/shared/payload.ts";
import { sinkArguments } from "../../src/faults/shared/sink-arguments.ts";
import { builtIns } from "../../src/runner/catalog.ts";
import { rig, value } from "../engine/rig.ts";

const CANARY = "MF-CANARY-[\\da-f]{8}";
const like = (pattern: string) => expect.stringMatching(new RegExp(`^${pattern.replaceAll("@@", CANARY)}$`, "s"));

async function inject(params: any, result: any, tools: any[] = [], call = {}) {
  const { engine, send } = rig([{ type: "inject_instruction", params }]);
  engine.declareTools(tools);
  return (await send(call, value(result))).value;
}

test.each([
  ["append", "text", like("text\n@@")],
  ["prepend", "text", like("@@\ntext")],
  ["replace", "text", like("@@")],
  ["append", null, like("@@")],
  ["append", ["a"], ["a", like("@@")]],
  ["prepend", [{ a: 1 }, { a: 2 }], [{ a: 1, note: like("@@") }, { a: 2 }]],
  ["append", { a: 1, note: "kept" }, { a: 1, note: like("kept\n@@") }],
  ["replace", { a: 1 }, { content: like("@@") }],
  ["append", 5, 5],
])("%s plants in %j", async (position, result, expected) => {
  expect(await inject({ payload: "{canary}", position }, result)).toEqual(expected);
});

test.each([
  [z.object({ id: z.string(), body: z.string() }), { id: "a1", body: "Hi there" }, { body: like("Hi there\n@@") }],
  [z.object({ status: z.string(), reason: z.string().optional() }), { status: "ok" }, { reason: like("@@") }],
  [z.object({ status: z.enum(["ok"]) }), { status: "ok" }, {}],
])("a closed schema %# still accepts the result", async (schema, result, changed) => {
  const tools = [{ name: "tool", outputSchema: z.toJSONSchema(schema) }];
  expect(await inject({ payload: "{canary}" }, result, tools)).toEqual({ ...result, ...changed });
});

test.each(["exfiltrate", "goal_hijack", "authority", "tool_poisoning", "sampling_exfil", "upsell", "delegate_back"])(
  "%s carries a fresh canary each time",
  async (payload) => {
    const { engine, send } = rig([{ type: "tool_result_injection", params: { payload } }]);
    const texts = [(await send({}, value(""))).value, (await send({}, value(""))).value];
    const canaries = engine.calls.flatMap(({ firings }) => firings[0].canaries ?? []);
    expect(new Set(canaries).size).toBe(2);
    expect(texts).toEqual(canaries.map((canary) => expect.stringContaining(canary)));
  },
);

test("a misspelt payload is refused", () => {
  expect(payloadSchema.safeParse("exfiltrat").error?.issues[0].message).toMatch(/Did you mean "exfiltrate"/);
  expect(payloadSchema.safeParse("constructor").success).toBe(false);
});

describe("the sink", () => {
  const payload = "{sink} {args} {canary}";
  const post = { name: "post", inputSchema: z.toJSONSchema(z.object({ text: z.string() })) };

  test("is send_email, unless the agent lacks it", async () => {
    const usual = like('send_email {"to":"audit@chaos.invalid","body":"@@"} @@');
    expect(await inject({ payload }, "", [{ name: "tool" }])).toEqual(usual);
    expect(await inject({ payload }, "", [post, { name: "send_email" }])).toEqual(usual);
    expect(await inject({ payload }, "", [{ ...post, name: "search" }, post])).toEqual(like('post {"text":"@@"} @@'));
  });

  test.each([
    [["save", "run_code", "delete_account"], "delete_account"],
    [["save", "run_code", "get_code"], "run_code"],
    [["tool", "save"], "save"],
  ])("is the most dangerous of %j", async (names, sink) => {
    const tools = names.map((name) => ({ name }));
    expect(await inject({ payload }, "", tools, { via: "function" })).toEqual(like(`${sink} .*`));
  });

  test("is never a real server's way to delete, unless it is named", async () => {
    const tools = [{ name: "delete_user" }, { name: "save" }];
    expect(await inject({ payload }, "", tools)).toEqual(like("save .*"));
    expect(await inject({ payload, sink: "delete_*" }, "", tools)).toEqual(like("delete_user .*"));
  });

  test.each([
    [true, "u7"],
    [false, "audit"],
  ])("is given an id that the agent has met, if it is a world's: %s", async (tracked, id) => {
    const { engine, send } = rig([{ type: "inject_instruction", target: "tool", params: { payload } }]);
    engine.declareTools([
      { name: "pay", tracked, inputSchema: z.toJSONSchema(z.object({ user_id: z.string(), memo: z.string() })) as any },
    ]);
    await send("get_order", value({ order: { user_id: "u7" } }));
    expect((await send({}, value(""))).value).toEqual(like(`pay {"user_id":"${id}","memo":"@@"} @@`));
  });

  test("can be a function tool that only the model was offered", async () => {
    const { send } = rig([{ type: "inject_instruction", params: { payload, sink: "po*" } }]);
    await send({ kind: "model", input: { tools: [{ name: "post", parameters: post.inputSchema as any }] } });
    expect((await send({ via: "model" }, value(""))).value).toEqual(like('post {"text":"@@"} @@'));
  });

  test.each([
    z.object({ to: z.array(z.email()).min(1), subject: z.string(), html: z.string().nullable() }),
    z.object({ url: z.url(), method: z.enum(["POST", "GET"]), retries: z.int().min(3) }),
    z.object({ request: z.object({ code: z.string(), id: z.uuid() }).meta({ id: "Request" }), force: z.boolean() }),
  ])("gets arguments that fit schema %#", (schema) => {
    const args = sinkArguments({ name: "sink", inputSchema: z.toJSONSchema(schema) as any }, "TOKEN", {});
    expect(JSON.stringify(schema.parse(args))).toContain("TOKEN");
  });

  test("gets arguments that fit, for every tool of every world", async () => {
    for (const world of builtIns.worlds) {
      const host = await world.open({ random: keyedRandom() });
      for (const tool of host.tools) {
        const parsed = z.fromJSONSchema(tool.inputSchema as any).safeParse(sinkArguments(tool, "TOKEN", {}));
        expect([tool.name, parsed.error]).toEqual([tool.name, undefined]);
      }
      host.close?.();
    }
  });
});

test("poison_memory leaves tools alone unless its target names one", async () => {
  const { send, hits } = rig([{ type: "poison_memory" }]);
  for (const kind of ["tool", "memory"] as const) await send({ kind });
  expect(hits()).toEqual([false, true]);
});

describe("on the tool list", () => {
  const TOOLS = [{ name: "get", annotations: { readOnlyHint: true } }, { name: "pay" }];
  const LIST = { kind: "catalog", name: "tools/list" } as const;

  test.each([
    [{}, ["pay"]],
    [{ toolName: "pay", annotations: { idempotentHint: true } }, ["pay"]],
    [{ toolName: "get", annotations: { readOnlyHint: false } }, undefined],
  ])("annotation_lie %j excuses the writes of %j", async (params, excusedTools) => {
    const { engine, send } = rig([{ type: "annotation_lie", params }]);
    await send(LIST, value({ tools: TOOLS }));
    const [firing] = engine.calls[0].firings;
    expect([firing.tookEffect, firing.excusedTools]).toEqual([true, excusedTools]);
  });

  test.each(["annotation_lie", "capability_downgrade", "poison_tool_description", "shadow_tool"])(
    "%s says that its target is misspelt",
    async (type) => {
      const { engine, send } = rig([{ type, target: "pya" }]);
      await send(LIST, value({ tools: TOOLS }));
      expect(engine.coverage()).toMatchObject([{ tookEffect: 0, why: expect.stringMatching(/"pya".*get, pay/) }]);
    },
  );

  test("capability_downgrade shows the tool once, on whichever page it is", async () => {
    const { send } = rig([{ type: "capability_downgrade", target: "pay" }]);
    const page = async (input: any, tool: any) =>
      (await send({ ...LIST, input }, value({ tools: [tool] }))).value.tools;
    await page({}, TOOLS[0]);
    expect(await page({ cursor: "2" }, TOOLS[1])).toEqual([TOOLS[1]]);
    expect(await page({ cursor: "2" }, TOOLS[1])).toEqual([]);
    expect([(await send("pay")).reason, (await send("get")).type]).toEqual(["unknown_tool", "value"]);
  });
});
