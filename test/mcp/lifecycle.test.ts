import { once } from "node:events";
import { readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { builtIns } from "../../src/runner/catalog.ts";
import { createRun } from "../../src/runner/context.ts";
import { checkMcp } from "../../src/runner/wiring/mcp.ts";
import { loadScenario } from "../../src/scenario/load.ts";
import { folderWith, NODE } from "../support/cli.ts";
import { entryOf, fixture, httpFixture, INITIALIZE, rawClient, toolCall, trialOf } from "../support/mcp.ts";
import { connect } from "../support/mcp-client.mjs";

const odd = (env: object = {}) => ({ command: NODE, args: [fixture("odd-server.mjs")], env });
const newLog = () => join(folderWith(), "log");
const count = (log: string, text: string) => readFileSync(log, "utf8").split(text).length - 1;
const PROBE = { id: 0, method: "server/discover", params: {} };

describe("a stdio server is started once a trial", () => {
  test("its state and the fault counters survive a probe, a dropped connection and a change of transport", async () => {
    const log = newLog();
    const faults = [{ type: "disconnect", target: "charge", on_call: 2 }];
    await trialOf({ servers: { odd: odd({ LOG: log }) }, faults }, async ({ env }) => {
      const probe = rawClient(entryOf(env));
      expect((await probe.ask(PROBE)).error.code).toBe(-32601);
      probe.child.kill();
      const first = await connect(undefined, { env });
      expect((await first.call("charge")).value).toEqual({ charges: 1 });
      expect((await first.call("charge")).error).toBe("Connection closed");
      const again = await connect(undefined, { env });
      const before = (await again.call("charge")).value.charges;
      expect((await (await connect(env.MISFIRE_MCP_URL)).call("charge")).value.charges).toBe(before + 1);
      expect(before).toBeGreaterThan(1);
      await again.close();
    });
    expect([count(log, "started"), count(log, '"initialize"'), count(log, "notifications/initialized")]).toEqual([
      1, 1, 1,
    ]);
  });

  test("two clients may use one id at once, and cancel only their own request", async () => {
    await trialOf({ servers: { odd: odd() } }, async ({ env }) => {
      const [a, b] = [rawClient(entryOf(env)), rawClient(entryOf(env))];
      await a.ask(toolCall(1, "wait"));
      await b.ask(toolCall(1, "wait"));
      const cancel = { method: "notifications/cancelled", params: { requestId: 1 } };
      expect(await b.ask(cancel)).toMatchObject({ id: 1, error: { code: -32800 } });
      expect(await b.ask(toolCall(1, "echo", { b: 1 }))).toMatchObject({ id: 1, result: {} });
      b.send(cancel);
      expect((await a.ask(toolCall(2, "echo"))).id).toBe(2);
      expect(await a.ask(cancel)).toMatchObject({ id: 1, error: { code: -32800 } });
    });
  });

  test("one that dies of the era probe is started again, and spared the next", async () => {
    const trace = await trialOf({ servers: { odd: odd({ DIES_OF_PROBE: "1" }) } }, async ({ env }) => {
      for (const charges of [1, 2]) {
        expect((await rawClient(entryOf(env)).ask(PROBE)).error).toBeDefined();
        const client = await connect(undefined, { env });
        expect((await client.call("charge")).value).toEqual({ charges });
        await client.close();
      }
    });
    expect(trace.harnessErrors).toEqual([]);
  });

  test("one that a throwaway probe committed to the modern era still serves a legacy client", async () => {
    const trace = await trialOf({ servers: { odd: odd({ LOCKS_ON_PROBE: "1" }) } }, async ({ env }) => {
      await rawClient(entryOf(env)).ask(PROBE);
      expect((await (await connect(env.MISFIRE_MCP_URL)).call("charge")).ok).toBe(true);
    });
    expect([trace.harnessErrors, trace.events]).toEqual([[], []]);
  });

  test("it gets the parent's variables and its own, and runs from the scenario's folder", async () => {
    const dir = folderWith();
    const dollar = (text: string) => `$${text}`;
    const server = odd({ STORE: `${dollar("{MISFIRE_TRIAL_DIR}")}/db` });
    server.args.push(...["{SHOP_MODE}", "{UNSET:-plain}", dollar("{KEPT}")].map(dollar), "C:\\Test Data\\a&b");
    const agent = async ({ env }: any) => {
      const { value } = await (await connect(env.MISFIRE_MCP_URL)).call("environment");
      expect(value.env).toMatchObject({ SHOP_MODE: "test", STORE: join(env.MCP_CONFIG, "../db") });
      expect(value).toMatchObject({
        cwd: realpathSync(dir),
        args: ["test", "plain", dollar("{KEPT}"), "C:\\Test Data\\a&b"],
      });
    };
    await trialOf({ servers: { odd: server } }, agent, { dir, env: { SHOP_MODE: "test" } });
  });
});

test("an injected duplicate reaches the server under an id of its own", async () => {
  const log = newLog();
  const trace = await trialOf(
    { servers: { odd: odd({ LOG: log }) }, faults: [{ type: "duplicate" }] },
    async ({ env }) => {
      expect((await rawClient(entryOf(env)).ask(toolCall(7, "charge"))).id).toBe(7);
    },
  );
  expect([count(log, '"name":"charge"'), count(log, '"id":7')]).toEqual([2, 1]);
  expect(trace.calls[0]?.executions.map(({ injected }) => injected)).toEqual([undefined, true]);
});

test.each([{}, { SAME_CURSOR: "1" }])("tools that the agent never lists are found on any page (%o)", async (env) => {
  const trace = await trialOf({ servers: { odd: odd(env) } }, async ({ env }) => {
    await (await connect(env.MISFIRE_MCP_URL)).call("charge");
  });
  expect(trace.tools.at(-1)).toMatchObject({ name: "charge", server: "odd", annotations: { destructiveHint: true } });
  expect(trace.calls.map(({ name }) => name)).toEqual(["charge"]);
});

describe("a real failure", () => {
  const failures = (trace: any) => trace.events.filter(({ kind }: any) => kind === "upstream_failure");

  test("a server that exits fails each pending call once, and no write is sent again", async () => {
    const log = newLog();
    const trace = await trialOf({ servers: { odd: odd({ LOG: log }) } }, async ({ env }) => {
      const client = rawClient(entryOf(env));
      await client.ask(INITIALIZE);
      await client.ask(toolCall(1, "wait"));
      client.send({ method: "notifications/x" });
      client.send(toolCall(2, "crash"));
      const replies = (await client.rest()).map((line) => JSON.parse(line));
      expect(replies.map(({ id }) => id)).toEqual([1, 2]);
      expect(replies[0].error.message).toContain("exit code 3");
    });
    expect([count(log, "crash"), count(log, "started"), failures(trace).length]).toEqual([1, 1, 1]);
    expect(trace.calls[1]).toMatchObject({
      firings: [],
      executions: [{ outcome: { type: "error", reason: "network" } }],
    });
    expect(trace.harnessErrors).toEqual([]);
  });

  test("an expired session gives a stdio client one error for each call and none for a notification", async () => {
    const log = newLog();
    const trace = await trialOf(
      { servers: { odd: { url: await httpFixture("odd-server.mjs", { LOG: log }) } } },
      async ({ env }) => {
        const client = rawClient(entryOf(env));
        await client.ask(INITIALIZE);
        await client.ask(toolCall(1, "expire"));
        for (const message of [{ method: "notifications/x" }, toolCall(2, "charge"), toolCall(3, "charge")])
          client.send(message);
        client.child.stdin.end();
        const replies = (await client.rest()).map((line) => JSON.parse(line));
        expect(replies.map(({ id }) => id).sort()).toEqual([2, 3]);
        expect(replies[0].error.message).toContain("HTTP 404 Session not found");
      },
    );
    expect(count(log, "charge")).toBe(2);
    expect(failures(trace).length).toBeGreaterThan(2);
    expect(trace.calls.flatMap(({ firings }) => firings)).toEqual([]);
  });

  test.each([
    ["is missing", { command: "misfire-no-such-server" }, "no such command"],
    ["crashes", { command: NODE, args: ["-e", "throw new Error('no database')"] }, "Error: no database"],
    ["ends quietly", { command: "true" }, "exit code 0"],
    ["has no folder", { ...odd(), cwd: "missing" }, "doesn't exist"],
  ])("a server that %s is a harness error", async (_name, server, why) => {
    const trace = await trialOf({ servers: { odd: server } }, ({ env }) =>
      expect(connect(undefined, { env })).rejects.toThrow(),
    );
    expect(trace.harnessErrors).toEqual([expect.stringContaining(why)]);
  });

  test("a URL whose server drops every connection is a harness error, on both transports", async () => {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${(server.address() as any).port}/mcp`;
    const trace = await trialOf({ servers: { odd: { url } } }, async ({ env }) => {
      for (const target of [undefined, env.MISFIRE_MCP_URL])
        await expect(connect(target, { env })).rejects.toThrow('"odd" at');
    });
    server.close();
    expect(trace.harnessErrors).toEqual([expect.stringContaining("never worked")]);
  });

  test("a URL's headers are sent, and a server that refuses them is a harness error", async () => {
    const url = await httpFixture("odd-server.mjs", { KEY: "right" });
    for (const [key, errors] of [
      ["right", []],
      ["wrong", [expect.stringContaining("HTTP 401")]],
    ] as const) {
      const scenario = { servers: { odd: { url, headers: { Authorization: `Bearer ${key}` } } } };
      const trace = await trialOf(scenario, ({ env }) => connect(env.MISFIRE_MCP_URL).then(() => "", String));
      expect(trace.harnessErrors).toEqual(errors);
    }
  });
});

test.each(["success", "deadline", "signal"])(
  "after %s, a server under two launchers that ignores SIGTERM is gone",
  async (ending) => {
    const dir = folderWith({
      "launcher.sh": `#!/bin/sh\n"${NODE}" --import ./stubborn.mjs "${fixture("odd-server.mjs")}"\necho after`,
      "stubborn.mjs": 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);',
    });
    const stop = new AbortController();
    let pid = 0;
    const agent = async ({ env }: any) => {
      pid = (await (await connect(env.MISFIRE_MCP_URL)).call("environment")).value.pid;
      if (ending === "signal") stop.abort("interrupted");
      if (ending === "deadline") vi.advanceTimersByTime(120_000);
      vi.useRealTimers();
      if (ending !== "success") await new Promise(() => {});
    };
    if (ending === "deadline") vi.useFakeTimers({ toFake: ["setTimeout"], shouldAdvanceTime: true });
    const scenario = { servers: { odd: { command: "sh", args: ["-c", "./launcher.sh; echo after"] } } };
    await trialOf(scenario, agent, { dir, signal: stop.signal }).catch((error) =>
      expect([ending, error.message]).toEqual(["deadline", "The test's agent hung."]),
    );
    expect(pid).toBeGreaterThan(0);
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 60_000);
  },
);

describe("the trial's token", () => {
  test("a relay with another token is refused, and one that outlives its trial fails loudly", async () => {
    let entry: any;
    const trace = await trialOf({ world: "payments" }, async ({ env }) => {
      entry = entryOf(env);
      const client = rawClient({ ...entry, args: entry.args.with(2, "0".repeat(32)) });
      expect((await client.ask(toolCall(1, "get_order"))).error.message).toContain("refused");
      const url = env.MISFIRE_MCP_URL!.replace(/\/[\da-f]{32}\//, "/wrong/");
      expect((await fetch(url, { method: "POST", body: "{}" })).status).toBe(401);
    });
    expect(trace.calls).toEqual([]);
    expect(await rawClient(entry).closed).toEqual([2, null]);
  });
});

describe("before a run", () => {
  // These only check settings. Nothing is started or contacted.
  const check = async (scenario: object, options = {}) =>
    checkMcp(await loadScenario(scenario, builtIns, "."), createRun([], options));

  test.each([
    { url: "https://billing.example.com/mcp" },
    { url: "http://localhost.example.com/mcp" },
    { command: "npx", args: ["mcp-remote", "https://billing.example.com/mcp"] },
  ])("a remote server needs --allow-remote, and is then announced: %o", async (billing) => {
    await expect(check({ servers: { billing } })).rejects.toThrow(/repeated writes.*--allow-remote/s);
    expect(await check({ servers: { billing } }, { allowRemote: true })).toEqual([
      expect.stringContaining("repeated writes"),
    ]);
  });

  test.each(["localhost", "127.0.0.1", "[::1]"])("%s needs no flag", async (host) => {
    expect(await check({ servers: { billing: { url: `http://${host}:1/mcp` } } })).toEqual([]);
  });

  test("an unset variable and a path under intercept are refused with a remedy", async () => {
    const billing = { command: "node", env: { KEY: `$${"{MISFIRE_TEST_UNSET}"}` } };
    await expect(check({ servers: { billing } })).rejects.toThrow("Set MISFIRE_TEST_UNSET");
    await expect(check({ intercept: ["./bin/server"] })).rejects.toThrow(/bare name|PATH/);
  });
});
