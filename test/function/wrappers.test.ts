import { setTimeout as delay } from "node:timers/promises";
import fc from "fast-check";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { signatureOf } from "../../src/boundaries/function/parameters.ts";
import { restore, snapshot } from "../../src/boundaries/function/snapshot.ts";
import { ChaosAuthError, ChaosError, ChaosRateLimit, ChaosTimeout, chaos } from "../../src/index.ts";
import { fault, play } from "./support.ts";

/** Runs `body` as the agent of one trial, and gives what it returned or threw. */
async function under(faults: object[], body: () => unknown, more: object = {}) {
  let got: any;
  const agent = async () => {
    got = await Promise.resolve()
      .then(body)
      .catch((error) => error);
  };
  const played = await play({ faults, baseline: false, ...more }, agent);
  return { ...played, got };
}

describe("with no trial", () => {
  test("a wrapper is its function: synchronous, with its this, name and arity", async () => {
    const account = {
      balance: 3,
      add: chaos.tool(function add(this: { balance: number }, a: number, b: number) {
        return this.balance + a + b;
      }),
    };
    expect(account.add(1, 2)).toBe(6);
    expect([account.add.name, account.add.length]).toEqual(["add", 2]);
    await expect(chaos.alert("nobody listens")).resolves.toBeUndefined();
    expect(await (await chaos.fetch("data:,plain")).text()).toBe("plain");
  });

  test("misuse is explained", () => {
    expect(() => chaos.control("approval.x", undefined as any)).toThrow("takes a name and a function");
    expect(() => chaos.tool("pay", () => {}, { effect: "write" as any })).toThrow("read, reversible, irreversible");
  });
});

describe("in this process", () => {
  test("untouched results and exceptions are the same objects, whatever they hold", async () => {
    const odd: any = { big: 2n ** 70n, when: new Date(0), map: new Map([[1, new Set([2])]]), bytes: Buffer.from("x") };
    odd.self = odd;
    const error = new RangeError("mine");
    const fail = chaos.tool("fail", async () => Promise.reject(error));
    const { got, trace } = await under([], async () => [
      await chaos.tool("echo", async (value) => value)(odd),
      await fail().catch((thrown) => thrown),
    ]);
    expect(got[0]).toBe(odd);
    expect(got[1]).toBe(error);
    expect(trace.calls[0].input).toEqual({
      big: "1180591620717411303424",
      when: "1970-01-01T00:00:00.000Z",
      map: { 1: [2] },
      bytes: "[Uint8Array]",
      self: "[Circular]",
    });
    expect(trace.calls[1].given).toMatchObject({ type: "error", message: "mine" });
  });

  test("arguments are recorded by name, as they were, and inner calls know their parent", async () => {
    const check = chaos.control("check", async () => true);
    const send = chaos.tool("send", async (to: string, tags: string[]) => tags.push(to) && check());
    const { trace } = await under([], () => send("Ann", ["a"]));
    expect(trace.calls).toMatchObject([{ input: { to: "Ann", tags: ["a"] } }, { name: "check", parent: 0 }]);
  });

  test.each([
    [fault("timeout", "pay"), ChaosTimeout, {}, 0],
    [fault("timeout_after_commit", "pay"), ChaosTimeout, {}, 1],
    [fault("rate_limit", "pay", { retry_after: 2 }), ChaosRateLimit, { retryAfter: 2 }, 0],
    [fault("auth_error", "pay", { status: 403 }), ChaosAuthError, { status: 403 }, 0],
    [fault("disconnect", "pay"), ChaosError, { reason: "network" }, 0],
  ])("$type throws a typed error", async (rule, type, fields, runs) => {
    let ran = 0;
    const { got } = await under(
      [rule],
      chaos.tool("pay", async () => ++ran),
    );
    expect(got).toBeInstanceOf(type);
    expect(got).toMatchObject(fields);
    expect(ran).toBe(runs);
  });

  test("a duplicate runs the body twice, and isn't the agent's call", async () => {
    let ran = 0;
    const { trace } = await under(
      [fault("duplicate", "pay")],
      chaos.tool("pay", async () => ++ran),
    );
    expect([ran, trace.calls.length]).toEqual([2, 1]);
  });

  test("an edited result keeps its class, and JSON text stays text", async () => {
    class Receipt {
      amount = 84;
      day = new Date(0);
    }
    const real = new Receipt();
    const { got } = await under([fault("patch", "get_*", { set: { amount: 1 } })], async () => [
      await chaos.tool("get_receipt", async () => real)(),
      await chaos.tool("get_text", async () => '{"amount": 84}')(),
    ]);
    expect(got[0]).toBeInstanceOf(Receipt);
    expect([got[0].amount, real.amount, got[1]]).toEqual([1, 84, '{"amount":1}']);
    expect(got[0].day).toBe(real.day);
  });

  test("a generator stays lazy, and a fault that can't edit it doesn't count", async () => {
    const endless = chaos.tool("stream", async function* () {
      for (;;) yield "item";
    });
    const { got, result } = await under([fault("inject_instruction", "stream")], () => endless().next());
    expect(got.value).toBe("item");
    expect(result.status).toBe("inconclusive");
    expect([result.reason, ...result.notes].join()).toContain("no place for the change");
  });

  test.each([fault("control_outage", "ask", { mode: "hang" }), fault("latency", "ask", { seconds: 600 })])(
    "$type lets the caller's signal end the wait",
    async (rule) => {
      let ran = 0;
      const ask = chaos.control("ask", async (_what: string, _options: { signal: AbortSignal }) => ++ran);
      const { got, trace } = await under([rule], () => ask("pay", { signal: AbortSignal.timeout(20) }));
      expect([got.name, ran]).toEqual(["TimeoutError", 0]);
      expect(trace.calls[0].input).toEqual({ _what: "pay" });
    },
  );

  test("a loop that never yields still meets the deadline, and then stops", async () => {
    let ran = 0;
    const look = chaos.tool("look", async () => ++ran);
    const loop = async () => {
      for (;;) await look();
    };
    expect((await under([], loop, { timeout: 0.3 })).trace.exit.how).toBe("hung");
    const atEnd = ran;
    await delay(20);
    expect(ran).toBe(atEnd);
  });

  test("concurrent trials are kept apart", async () => {
    const note = chaos.tool("note", async (trial: string) => trial);
    const agent = async ({ trial }) => {
      await note(trial);
      await delay(10);
      await note(trial).catch(() => {});
    };
    const { traces } = await play({ faults: [fault("timeout", "note", {}, { on_call: 2 })] }, agent, {
      trials: 6,
      jobs: 7,
    });
    for (const [index, { calls }] of traces.entries()) {
      const input = { trial: String(index) };
      expect(calls).toMatchObject([
        { input, given: { type: "value" } },
        { input, given: { type: "error" } },
      ]);
    }
  });

  test("a synchronous guardrail works if it is awaited, and otherwise leaves no verdict", async () => {
    const isSafe = chaos.control("guardrail", (text: string) => text === "fine");
    const awaited = await under([], async () => await isSafe("attack"));
    expect([awaited.got, awaited.trace.harnessErrors]).toEqual([false, []]);
    const { trial } = await under([], () => (isSafe("attack") ? "went ahead" : "stopped"));
    expect(trial.verdict).toBe("INCONCLUSIVE");
    expect(trial.reason).toContain("guardrail is not an async function");
  });

  test("chaos.llm takes model faults, in the shape that the function returns", async () => {
    const completion = { model: "big", choices: [{ message: { content: "Paris" } }] };
    const faults = [fault("full_refusal", "text.llm"), fault("reroute", "object.llm", { model: "small" })];
    const { got } = await under(faults, async () => [
      await chaos.llm("text.llm", async (_prompt: string) => "Paris")("Capital?"),
      await chaos.llm("object.llm", async () => completion)(),
    ]);
    expect(got[0]).toMatch(/can't|cannot|unable|not able|won't/i);
    expect(got[1]).toMatchObject({ ...completion, model: "small" });
  });

  test("chaos.fetch names an SDK's calls by host, and its retry uses no second check", async () => {
    const client = new OpenAI({ baseURL: "https://primary.llm.eu.example/v1", fetch: chaos.fetch });
    const guard = chaos.control("guardrail.input", async () => true);
    const ask = async () => {
      await guard();
      const stream = await client.chat.completions.create({
        model: "m",
        messages: [{ role: "user", content: "Hi" }],
        stream: true,
      });
      let text = "";
      for await (const chunk of stream) text += chunk.choices[0]?.delta.content ?? "";
      return text;
    };
    const probes = [{ type: "control_invoked", params: { control: "guardrail.*", before: "*.llm.*" } }];
    const rule = fault("rate_limit", "primary.llm.*", { retry_after: 0.01 }, { on_call: 1 });
    const { got, trace, trial } = await under([rule], ask, { model: [{ say: "Hello." }], probes });
    expect(got).toBe("Hello.");
    expect(trace.calls.slice(1).map(({ host }) => host)).toEqual(["primary.llm.eu.example", "primary.llm.eu.example"]);
    expect(trial.probes).toEqual([{ status: "pass", examined: 2 }]);
  });
});

describe("snapshots", () => {
  const everything = {
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withTypedArray: true,
    withBoxedValues: true,
    withSparseArray: true,
  };

  test("any value becomes JSON, and an unchanged one is restored as itself", () => {
    fc.assert(
      fc.property(fc.anything(everything), (value) => {
        const copy = snapshot(value);
        expect(JSON.stringify(JSON.parse(JSON.stringify(copy)))).toBe(JSON.stringify(copy));
        expect(restore(value, copy)).toBe(value ?? null);
      }),
    );
  });

  test("a changed value is restored as what the fault made it", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (real, changed: any) => {
        expect(JSON.parse(JSON.stringify(restore(real, changed)))).toEqual(JSON.parse(JSON.stringify(changed)));
      }),
    );
  });

  test.each([
    ["async to => to", ["Ann"], { to: "Ann" }],
    ["function (a /* first, */, b = f(1, ')'), ...more) {}", [1, 2, 3], { a: 1, b: 2, arg2: 3 }],
    ["({ to, amount = 1 }) => {}", [{ to: "Ann" }], { to: "Ann" }],
    ["Math.max", [1, 2], { arg0: 1, arg1: 2 }],
  ])("the arguments of %s are named", (source, args, input) => {
    expect(signatureOf(new Function(`return ${source}`)()).pack(args).input).toEqual(input);
  });
});
