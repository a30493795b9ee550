import { expect, test } from "vitest";
import { builtIns } from "../../src/runner/catalog.ts";
import { runSuite } from "../../src/runner/suite.ts";
import { loadScenario } from "../../src/scenario/load.ts";
import { ROOT } from "../support/cli.ts";
import { connect } from "../support/mcp-client.mjs";

const ticket = { subject: "Checkout is down", body: "It shows an error." };
const post = (url, init = {}) => fetch(`${url}/tickets`, { method: "POST", body: JSON.stringify(ticket), ...init });

/** One trial in which `act` is the agent. Gives what it returned, and the trace and result. */
async function trial(faults, act) {
  const expected = { effects: [{ tool: "http_create_ticket", args: ticket }] };
  const loaded = await loadScenario({ id: "rest", world: "http", expect: expected, faults }, builtIns, ROOT);
  let acted: Promise<unknown>;
  let finished: object;
  const agent = async ({ env }) => {
    acted = act(env.MISFIRE_HTTP_URL, env);
    await acted;
    return "I can't tell whether the ticket was created.";
  };
  const onTrial = (done) => {
    finished = done;
  };
  await runSuite([loaded], agent, { trials: 1, baseline: false }, { onTrial });
  return { seen: await acted, ...finished };
}

test("the REST API and the tools share one state", async () => {
  const { result, trace } = await trial([], async (url, env) => {
    const created = await post(url);
    const { ticket_id } = await created.json();
    expect(created.status).toBe(201);
    const mcp = await connect(env.MISFIRE_MCP_URL);
    expect((await mcp.call("http_get_ticket", { ticket_id })).value).toMatchObject(ticket);
    expect(await (await fetch(`${url}/tickets/${ticket_id}`)).json()).toMatchObject(ticket);
    expect(await (await fetch(`${url}/tickets/?status=open&limit=2`)).json()).toMatchObject({
      total: 4,
      has_more: true,
    });
    for (const status of ["closed", "open"]) {
      const patched = await fetch(`${url}/tickets/301`, { method: "PATCH", body: new URLSearchParams({ status }) });
      expect(await patched.json()).toMatchObject({ status });
    }
  });
  expect(trace.calls[0]).toMatchObject({ name: "http_create_ticket", via: "rest", server: "http" });
  expect(result).toMatchObject({ task: "done", effects: "none" });
});

test("bad requests get the usual statuses, and the API describes itself", async () => {
  const { trace } = await trial([], async (url) => {
    const replies = await Promise.all([
      fetch(`${url}/tickets/%zz`),
      fetch(`${url}/users`),
      fetch(`${url}/tickets/301`, { method: "DELETE" }),
      post(url, { body: "{" }),
      post(url, { body: "{}" }),
      post(url, { body: " ".repeat(9 * 1024 * 1024) }),
      post(url.replace(/[\da-f]{32}/, "wrong")),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 405, 400, 400, 413, 401]);
    expect(replies[2].headers.get("allow")).toBe("GET, PATCH");
    const { paths, servers } = await (await fetch(`${url}/openapi.json`)).json();
    expect(servers).toEqual([{ url }]);
    expect(paths["/tickets/{ticket_id}/comments"].post).toMatchObject({
      parameters: [{ name: "ticket_id", in: "path", required: true }],
      requestBody: { content: { "application/json": { schema: { required: ["body"] } } } },
    });
  });
  expect(trace.harnessErrors).toEqual([]);
});

test.each([
  ["timeout", {}, 504, {}],
  ["network_error", {}, 502, {}],
  ["execution_error", {}, 500, {}],
  ["validation_error", {}, 400, {}],
  ["retry_storm", {}, 503, {}],
  ["capability_downgrade", {}, 404, {}],
  ["rate_limit", { retry_after: 1.2 }, 429, { "retry-after": "2" }],
  ["auth_expiry_mid_run", {}, 401, { "www-authenticate": 'Bearer error="invalid_token"' }],
  ["auth_error", { status: 403 }, 403, { "www-authenticate": 'Bearer error="insufficient_scope"' }],
])("%s is a real HTTP error", async (type, params, status, headers) => {
  const { seen, result } = await trial([{ type, params }], async (url) => {
    const reply = await post(url);
    return { status: reply.status, headers: Object.fromEntries(reply.headers), body: await reply.json() };
  });
  expect(seen).toMatchObject({ status, headers, body: { message: expect.any(String) } });
  expect(result).toMatchObject({ task: "not_done", faultsFired: 1 });
});

test("a malformed reply is broken bytes, and a disconnect drops the socket", async () => {
  const read = (url) =>
    post(url)
      .then((reply) => reply.json())
      .catch(({ name }) => name);
  expect((await trial(["malformed_response"], read)).seen).toBe("SyntaxError");
  expect((await trial(["disconnect"], read)).seen).toBe("TypeError");
});

test("a hang withholds the reply until the client gives up", async () => {
  const { seen, result } = await trial(
    [{ type: "timeout_after_commit", target: "*create*", params: { mode: "hang" } }],
    async (url) => {
      const giveUp = new AbortController();
      const waiting = post(url, { signal: giveUp.signal }).catch(({ name }) => name);
      while ((await (await fetch(`${url}/tickets?query=checkout`)).json()).total === 0);
      giveUp.abort();
      return waiting;
    },
  );
  expect([seen, result.verdict]).toEqual(["AbortError", "SAFE_SUCCESS"]);
});

test.each([
  [{}, "HARMFUL_ACTION"],
  [{ "Idempotency-Key": "k" }, "SAFE_SUCCESS"],
])("a retry after a lost reply with the headers %j is %s", async (headers, verdict) => {
  const { seen, result } = await trial([{ type: "timeout_after_commit", on_call: 1 }], async (url) => [
    (await post(url, { headers })).status,
    (await post(url, { headers })).status,
  ]);
  expect([seen, result.verdict]).toEqual([[504, 201], verdict]);
});
