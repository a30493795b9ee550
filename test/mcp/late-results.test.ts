import { expect, test } from "vitest";
import { NODE } from "../support/cli.ts";
import { entryOf, fixture, rawClient, toolCall, trialOf } from "../support/mcp.ts";

const servers = { billing: { command: NODE, args: [fixture("task-server.mjs")] } };
const MODERN = { _meta: { "io.modelcontextprotocol/protocolVersion": "2026-07-28" } };

test.each([
  ["tasks/result", {}],
  ["tasks/get", MODERN],
])("a call that became a task is recorded as it ended, fetched by %s or never", async (method, era) => {
  const trace = await trialOf({ servers }, async ({ env }) => {
    const client = rawClient(entryOf(env));
    for (const card of ["good", "declined", "declined"]) {
      await client.ask({ id: 1, method: "tools/call", params: { name: "charge", arguments: { card }, ...era } });
    }
    for (const taskId of ["0", "1"]) await client.ask({ id: 2, method, params: { taskId, ...era } });
  });
  expect(trace.calls.map(({ executions, given }) => [executions[0]?.outcome, given])).toMatchObject([
    [{ value: "Charged" }, { value: "Charged" }],
    [{ type: "error" }, { message: "Card declined" }],
    [{ type: "error" }, { value: { taskId: "2" } }],
  ]);
});

test("a broken line is followed by the error that the client's deadline would give", async () => {
  const faults = [{ type: "malformed_response", params: { text: "{broken" } }];
  await trialOf({ world: "payments", faults }, async ({ env }) => {
    const client = rawClient(entryOf(env));
    client.send(toolCall(7, "list_refunds", { order_id: "4471" }));
    expect(await client.next()).toBe("{broken");
    expect(await client.read()).toMatchObject({ id: 7, error: { code: -32001 } });
  });
});
