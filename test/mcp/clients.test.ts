import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { defineFault } from "../../src/core/fault.ts";
import { NODE, PYTHON, start } from "../support/cli.ts";
import { entryOf, fixture, httpFixture, trialOf } from "../support/mcp.ts";

const info = { name: "test", version: "1" };
const REFUND = { name: "create_refund", arguments: { order_id: "4471", amount_cents: 8400 } };

async function open(env: any, era: string, transport: string, server?: string) {
  const url = new URL(env[server ? `MISFIRE_MCP_URL_${server.toUpperCase()}` : "MISFIRE_MCP_URL"]);
  if (era === "v1") {
    const client = new ClientV1(info);
    await client.connect(transport === "http" ? new HttpV1(url) : new StdioV1(entryOf(env, server)));
    onTestFinished(() => client.close());
    return client as unknown as Client;
  }
  const versionNegotiation = era === "modern" ? ({ mode: "auto" } as const) : undefined;
  const client = new Client(info, { versionNegotiation, capabilities: { elicitation: {} } });
  client.setRequestHandler("elicitation/create", ({ params }: any) => {
    if (params.message === "Refuse this.") throw new Error("No.");
    return { action: "accept", content: { [Object.keys(params.requestedSchema.properties)[0] ?? "answer"]: "yes" } };
  });
  await client.connect(
    transport === "http" ? new StreamableHTTPClientTransport(url) : new StdioClientTransport(entryOf(env, server)),
  );
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(
    era === "modern" && server !== "odd" ? "2026-07-28" : "2025-11-25",
  );
  return client;
}

const asks = defineFault({
  name: "asks",
  summary: "Talks to the client during the call.",
  kinds: ["tool"],
  async apply(call, next, { event, params }) {
    const form = {
      message: params.message ?? "Sure?",
      requestedSchema: { type: "object", properties: { sure: { type: "string" } } },
    };
    event("told", "", call.peer!.notify("notifications/tools/list_changed"));
    event("answer", "", (await call.peer!.request("elicitation/create", form)) ?? null);
    return next(call);
  },
});
const eventData = (trace: any, wanted: string) =>
  trace.events.filter(({ kind }: any) => kind === wanted).map(({ data }: any) => data);

describe.each(["stdio", "http"])("over %s", (transport) => {
  test.each(["v1", "legacy", "modern"])(
    "the official %s client works with a world, and sees each kind of error",
    async (era) => {
      const faults = [
        { type: "timeout", target: "create_refund", on_call: 1 },
        { type: "rate_limit", target: "create_refund", on_call: 2, params: { retry_after: 7 } },
      ];
      await trialOf({ world: "payments", faults }, async ({ env }) => {
        const client = await open(env, era, transport);
        expect((await client.listTools()).tools.map(({ name }) => name)).toContain("create_refund");
        await expect(client.callTool(REFUND)).rejects.toMatchObject({ code: -32001 });
        const limited: any = await client.callTool(REFUND);
        expect([limited.isError, JSON.parse(limited.content[0].text).retry_after]).toEqual([true, 7]);
        const done: any = await client.callTool(REFUND);
        expect(done.structuredContent).toMatchObject({ amount_cents: 8400 });
        expect(JSON.parse(done.content[0].text)).toEqual(done.structuredContent);
        await expect(client.callTool({ name: "nothing" })).rejects.toMatchObject({ code: -32602 });
      });
    },
  );

  test.each(["legacy", "modern"])("a fault can ask and notify a %s client within one call", async (era) => {
    const agent = async ({ env }: any) => {
      const client = await open(env, era, transport);
      const told = vi.fn();
      client.setNotificationHandler("notifications/tools/list_changed", told);
      if (era === "modern") await client.listen({ toolsListChanged: true });
      expect((await client.callTool(REFUND)).isError).toBeFalsy();
      await vi.waitFor(() => expect(told).toHaveBeenCalledOnce(), 60_000);
    };
    const trace = await trialOf({ world: "payments", faults: [{ type: "asks" }] }, agent, { faults: [asks] });
    expect([eventData(trace, "told"), eventData(trace, "answer")]).toEqual([
      [true],
      [{ action: "accept", content: { sure: "yes" } }],
    ]);
    expect(trace.calls.filter(({ kind }) => kind === "tool").map(({ executions }) => executions.length)).toEqual([1]);
  });

  test.each(["stdio", "http"])("a modern call of three rounds to a server on %s is one call", async (back) => {
    const file = "conformance-server.mjs";
    const real = back === "http" ? { url: await httpFixture(file) } : { command: NODE, args: [fixture(file)] };
    const name = "test_input_required_result_multi_round";
    const faults = [
      { type: "timeout_after_commit", target: name, on_call: 1 },
      { type: "asks", target: name, on_call: 2 },
    ];
    const agent = async ({ env }: any) => {
      const client = await open(env, "modern", transport);
      await expect(client.callTool({ name, arguments: {} })).rejects.toMatchObject({ code: -32001 });
      expect(JSON.stringify(await client.callTool({ name, arguments: {} }))).toContain("step2");
      await client.listTools();
      const mirrored = await client.callTool({ name: "test_custom_headers", arguments: { region: " é " } });
      expect(mirrored.content).toEqual([{ type: "text", text: " é " }]);
    };
    const trace = await trialOf({ servers: { real }, faults }, agent, { faults: [asks] });
    const calls = trace.calls.filter((call) => call.name === name);
    expect(calls.map(({ executions }) => executions.map(({ outcome }) => outcome?.type))).toEqual([
      ["value"],
      ["value"],
    ]);
    expect([trace.harnessErrors, eventData(trace, "upstream_failure")]).toEqual([[], []]);
  });

  test("a modern client falls back for a legacy server, and a reply whose stream was closed is still graded", async () => {
    const odd = { command: NODE, args: [fixture("odd-server.mjs")], env: { PLAIN: "1" } };
    const servers = { odd, real: { url: await httpFixture("conformance-server.mjs") } };
    const faults = [{ type: "timeout_after_commit", target: "test_reconnection", on_call: 2 }];
    const trace = await trialOf({ servers, faults }, async ({ env }) => {
      expect((await (await open(env, "modern", transport, "odd")).callTool({ name: "echo" })).content).toHaveLength(1);
      const client = await open(env, "legacy", transport, "real");
      const call = { name: "test_reconnection", arguments: {} };
      expect((await client.callTool(call)).content).toEqual([{ type: "text", text: "Reconnected." }]);
      await expect(client.callTool(call)).rejects.toMatchObject({ code: -32001 });
    });
    expect(trace.calls.at(-1)?.executions[0]?.outcome).toEqual({ type: "value", value: "Reconnected." });
  });
});

test("a modern client that walks away from a question has not made its call", async () => {
  const scenario = { world: "payments", faults: [{ type: "asks", params: { message: "Refuse this." } }] };
  const agent = async ({ env }: any) => expect((await open(env, "modern", "http")).callTool(REFUND)).rejects.toThrow();
  const trace = await trialOf(scenario, agent, { faults: [asks] });
  expect(eventData(trace, "answer")).toEqual([null]);
  expect(trace.calls.flatMap(({ executions }) => executions.flatMap(({ effects }) => effects))).toEqual([]);
});

test("Python's client works with a world in both eras, over both transports", async () => {
  const script = `
import asyncio, json, os
from mcp import Client, MCPError, StdioServerParameters
async def main():
    stdio = StdioServerParameters(**json.load(open(os.environ["MCP_CONFIG"]))["mcpServers"]["payments"])
    for server in (stdio, os.environ["MISFIRE_MCP_URL"]):
        for mode in ("legacy", "auto"):
            async with Client(server, mode=mode) as client:
                await client.list_tools()
                order = await client.call_tool("get_order", {"order_id": "4471"})
                try:
                    await client.call_tool("list_refunds", {"order_id": "4471"})
                except MCPError as error:
                    print(client.protocol_version, order.structured_content["order_id"], error.code)
asyncio.run(main())`;
  await trialOf({ world: "payments", faults: [{ type: "timeout", target: "list_refunds" }] }, async ({ env }) => {
    const { output } = await start([PYTHON, "-c", script], { env }).done;
    expect(output).toBe("2025-11-25 4471 -32001\n2026-07-28 4471 -32001\n".repeat(2));
  });
});
