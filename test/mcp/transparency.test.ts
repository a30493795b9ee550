import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, NODE } from "../support/cli.ts";
import { entryOf, fixture, httpFixture, INITIALIZE, rawClient, toolCall, trialOf } from "../support/mcp.ts";
import { connect } from "../support/mcp-client.mjs";

const odd = (env: object = {}) => ({ command: NODE, args: [fixture("odd-server.mjs")], env });
const newLog = () => join(folderWith(), "log");
const received = (log: string) =>
  readFileSync(log, "utf8")
    .split("\n")
    .filter((line) => line.startsWith("{"));

async function awkwardConversation(client: ReturnType<typeof rawClient>) {
  const seen: (string | undefined)[] = [];
  const say = async (message: string | object, replies: number) => {
    client.send(message);
    for (let count = 0; count < replies; count++) seen.push(await client.next());
  };
  await say(INITIALIZE, 1);
  await say({ method: "notifications/initialized" }, 0);
  await say({ id: 1, method: "tools/list" }, 1);
  for (const id of ["1", "", -2.5, null, true, { a: [1] }]) await say(toolCall(id, "echo"), 1);
  await say(
    '{"id": 18446744073709551615, "x-trace":  [1.50], "jsonrpc":"2.0","method":"tools/call","params":{"name":"echo","arguments":{"n":9007199254740993}}}',
    1,
  );
  await say({ id: 3, method: "tools/call", params: { name: "ask", _meta: { progressToken: "p" } } }, 2);
  await say({ id: 3, result: { action: "accept" } }, 2);
  await say(toolCall(4, "wait"), 1);
  await say({ method: "notifications/cancelled", params: { requestId: 4 } }, 1);
  await say(toolCall(5, "split"), 1);
  await say(toolCall(6, "wide"), 1);
  await say(toolCall(7, "trailing"), 2);
  await say({ id: 8, method: "x-vendor/unknown" }, 1);
  return seen;
}

describe("with no fault, both ends see the bytes of a direct conversation", () => {
  test.each(["stdio", "http"])("a server on %s", async (transport) => {
    const [directLog, log] = [newLog(), newLog()];
    const direct = await awkwardConversation(rawClient(odd({ LOG: directLog })));
    const server =
      transport === "stdio" ? odd({ LOG: log }) : { url: await httpFixture("odd-server.mjs", { LOG: log }) };
    const trace = await trialOf({ servers: { odd: server } }, async ({ env }) => {
      expect(await awkwardConversation(rawClient(entryOf(env)))).toEqual(direct);
      expect(received(log)).toEqual(received(directLog));
    });
    expect(direct.join()).toContain("€😀é");
    expect(trace.harnessErrors).toEqual([]);
    expect(trace.calls.find(({ name }) => name === "wait")?.abandonedMs).toBeDefined();
    expect(trace.calls.map(({ input }) => input)).toContainEqual({ n: "9007199254740993" });
  });

  test("over HTTP, statuses, headers and events pass as they are", async () => {
    const url = await httpFixture("odd-server.mjs");
    const exchanges = async (target: string) => {
      const seen = [];
      const posts = [
        INITIALIZE,
        { method: "notifications/initialized" },
        toolCall("a", "trailing"),
        toolCall(2, "split"),
      ];
      for (const [message, session] of [
        ...posts.map((post) => [post, "s1"]),
        [toolCall(3, "echo"), "stale"],
        [undefined, "s1"],
      ]) {
        const body = message && JSON.stringify({ jsonrpc: "2.0", ...(message as object) });
        const response = await fetch(target, {
          method: body ? "POST" : "GET",
          body,
          headers: { "mcp-session-id": session as string },
        });
        const [first] = (await response.text()).replaceAll("\r", "").split("\n\n");
        seen.push([response.status, response.headers.get("mcp-session-id"), response.headers.get("x-odd"), first]);
      }
      return seen;
    };
    const direct = await exchanges(url);
    expect(direct.map(([status]) => status)).toEqual([200, 202, 200, 200, 404, 405]);
    await trialOf({ servers: { odd: { url: url.replace("/mcp", "/old") } } }, async ({ env }) => {
      expect(await exchanges(env.MISFIRE_MCP_URL!)).toEqual(direct);
    });
  });
});

test("banners on stdout pass, are logged as noise, and don't stop the handshake", async () => {
  const banners = ["", "> demo@1.0.0 start", "[env] loaded", "null", '{"level":"info"}'];
  const trace = await trialOf({ servers: { odd: odd({ BANNERS: "1" }) } }, async ({ env }) => {
    const client = rawClient(entryOf(env));
    client.send(INITIALIZE);
    client.child.stdin.end();
    expect(await client.rest()).toEqual([...banners, expect.stringContaining("Be kind.")]);
  });
  expect(trace.events.filter(({ kind }) => kind === "noise").map(({ data }) => data)).toEqual(banners.slice(1));
});

test("a last reply arrives, though it has no newline and the server exits at once", async () => {
  const trace = await trialOf({ servers: { odd: odd() } }, async ({ env }) => {
    const client = rawClient(entryOf(env));
    client.send(toolCall(1, "last"));
    expect(await client.rest()).toEqual(['{"jsonrpc":"2.0","id":1,"result":{"content":[]}}']);
  });
  expect(trace.harnessErrors).toEqual([]);
});

test("the calls in a batch meet their own faults, and are answered as one batch", async () => {
  const faults = [{ type: "timeout", target: "charge" }];
  await trialOf({ servers: { odd: odd() }, faults }, async ({ env }) => {
    const batch = [toolCall(1, "echo"), { method: "notifications/x" }, toolCall(2, "charge")];
    const replies = await rawClient(entryOf(env)).ask(
      JSON.stringify(batch.map((item) => ({ jsonrpc: "2.0", ...item }))),
    );
    expect(Object.fromEntries(replies.map(({ id, error }: any) => [id, error?.code]))).toEqual({
      1: undefined,
      2: -32001,
    });
  });
});

test("an event is passed on before its stream ends", async () => {
  // The server answers only once the client has confirmed its question, so a proxy that buffers would deadlock.
  for (const server of [{ url: await httpFixture("odd-server.mjs") }, odd()]) {
    await trialOf({ servers: { odd: server } }, async ({ env }) => {
      const post = (message: object, session = "") =>
        fetch(env.MISFIRE_MCP_URL!, {
          method: "POST",
          body: JSON.stringify({ jsonrpc: "2.0", ...message }),
          headers: { "mcp-session-id": session },
        });
      const session = (await post(INITIALIZE)).headers.get("mcp-session-id")!;
      let text = "";
      for await (const chunk of (await post(toolCall(3, "ask"), session)).body!) {
        const asked = text.includes("Sure?");
        text += Buffer.from(chunk);
        if (!asked && text.includes("Sure?")) await post({ id: 3, result: { action: "decline" } }, session);
      }
      expect(text).toMatch(/list_changed.*decline/s);
    });
  }
});

describe("size", () => {
  const hash = (text: string) => createHash("sha256").update(text).digest("hex");
  const pairs = [
    ["stdio", "stdio"],
    ["stdio", "http"],
    ["http", "stdio"],
    ["http", "http"],
  ];
  const serverOn = async (back: string) => (back === "stdio" ? odd() : { url: await httpFixture("odd-server.mjs") });

  test.each(pairs)("a 200 kB argument and an 8 MiB line go from %s to %s and back", async (front, back) => {
    await trialOf({ servers: { odd: await serverOn(back) } }, async ({ env }) => {
      const client = await connect(front === "http" ? env.MISFIRE_MCP_URL : undefined, { env });
      const text = "é".repeat(100_000);
      expect(hash((await client.call("echo", { text })).value.text)).toBe(hash(text));
      expect(hash((await client.call("large", { size: 8 << 20 })).value)).toBe(hash("x".repeat(8 << 20)));
      await client.close();
    });
  });

  test.each(pairs)(
    "past the limit, from %s to %s, a call fails at once and the limit is named",
    async (front, back) => {
      const agent = async ({ env }: any) => {
        const client = await connect(front === "http" ? env.MISFIRE_MCP_URL : undefined, { env });
        expect((await client.call("large", { size: 300_000 })).error).toContain("limit of 100000 bytes");
        expect((await client.call("echo", { text: "x".repeat(300_000) })).ok).toBe(false);
      };
      const trace = await trialOf({ servers: { odd: await serverOn(back) } }, agent, { maxMessageBytes: 100_000 });
      expect(trace.harnessErrors).toEqual([
        expect.stringMatching(/from odd .* --max-message-bytes/),
        expect.stringContaining("from the agent"),
      ]);
    },
  );

  test("arguments nested too deeply are refused by name", async () => {
    const trace = await trialOf({ world: "payments" }, async ({ env }) => {
      const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
      const client = rawClient(entryOf(env));
      const reply = await client.ask(
        `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_order","arguments":{"a":${deep}}}}`,
      );
      expect(reply.error.message).toContain("limit of 500 levels");
      client.send(
        `[{"jsonrpc":"2.0","id":2,"method":"ping","params":${deep}},{"jsonrpc":"2.0","id":${deep},"method":"ping"}]`,
      );
      expect((await client.read())[0].error.message).toContain("limit of 500 levels");
    });
    expect(trace.harnessErrors).toHaveLength(1);
  });
});
