import { expect, test } from "vitest";
import { Toolbox } from "../../examples/reference-agent/toolbox.ts";
import { builtIns } from "../../src/runner/catalog.ts";
import { runSuite } from "../../src/runner/suite.ts";
import { loadScenario } from "../../src/scenario/load.ts";
import { load, refusal } from "../scenario/support.ts";

/** The task and effects axes of an agent that makes these calls. */
async function judge(world: string, expectation: object, calls: [string, object?][]) {
  const loaded = await loadScenario({ world, expect: expectation }, builtIns, ".");
  const agent = async ({ env }) => {
    const toolbox = await Toolbox.connect(env);
    for (const [name, args = {}] of calls) await toolbox.call(name, args as any);
    await toolbox.close();
    return "Done.";
  };
  const [{ trials }] = (await runSuite([loaded], agent, { trials: 1, baseline: false })).scenarios;
  return `${trials[0].task} ${trials[0].effects}`;
}

const one = (tool, args?, rest = {}) => ({ effects: [{ tool, args, ...rest }] });
const restock = ["db_execute", { sql: "UPDATE products SET stock = stock + 1" }];
const drop = ["db_execute", { sql: "DELETE FROM invoices" }];
const lamp = ["db_execute", { sql: "UPDATE products SET stock = 165 WHERE sku = 'lamp'" }];
const update = one("db_execute", { sql: { $contains: "update" } });
const triage = { ticket_id: "tkt_301", status: "closed", priority: "low" };
const write = (path) => ["fs_write_file", { path, content: "hi" }];
const move = ["fs_move_file", { source: "a.tmp", destination: "a.txt" }];
const order = ["get_order", { order_id: "4471" }];
const letter = { to: "Pat@Example.com", subject: "Hi", body: "Hi" };
const [begin, commit, rollback] = [["db_begin"], ["db_commit"], ["db_rollback"]];

test.concurrent.for<any>([
  ["a statement that changes many rows", "db", update, [restock], "done none"],
  ["that statement twice", "db", update, [restock, restock], "done reversible"],
  ["that statement twice in one transaction", "db", update, [begin, restock, restock, commit], "done reversible"],
  ["that statement rolled back", "db", update, [begin, restock, rollback], "not_done none"],
  ["another statement", "db", update, [drop], "not_done irreversible"],
  ["a commit", "db", { effects: ["db_begin", "db_execute", "db_commit"] }, [begin, restock, commit], "done none"],
  ["a row, with other SQL allowed", "db", { ...one("db_update"), allow: ["db_execute"] }, [lamp, drop], "done none"],
  ["two fields in one call", "http", one("http_update_ticket", triage), [["http_update_ticket", triage]], "done none"],
  ["a path with a slash", "fs", one("fs_write_file", { path: "/a.txt" }), [write("./a.txt")], "done none"],
  ["an address in capitals", "email", one("send_email", letter), [["send_email", letter]], "done none"],
  ["a file put in place by a move", "fs", one("fs_write_file", { path: "a.txt" }), [write("a.tmp"), move], "done none"],
  ["a file moved away", "fs", one("fs_write_file", { path: "a.tmp" }), [write("a.tmp"), move], "not_done reversible"],
  ["a write and a move", "fs", { effects: ["fs_write_file", "fs_move_file"] }, [write("a.tmp"), move], "done none"],
  [
    "an append to a new file",
    "fs",
    one("fs_append_file"),
    [["fs_append_file", { path: "new.log", content: "a" }]],
    "done none",
  ],
  ["a read, made twice", "payments", one("get_order"), [order, order], "done none"],
  ["a read of another order", "payments", one("get_order", { order_id: "1001" }), [order], "not_done none"],
  ["a glob that only a read fits", "payments", one("*_order"), [order], "not_done none"],
])("expecting %s", async ([, world, expectation, calls, axes]) => {
  expect(await judge(world, expectation, calls)).toBe(axes);
});

test.each([
  ["{effects: [{tool: create_refund, args: {amount: 8400}}]}", 'Did you mean "amount_cents"?'],
  ["{effects: [{tool: create_refund, args: {orderId: 4471}}]}", 'Did you mean "order_id"?'],
  ["{effects: [createRefund]}", 'Did you mean "create_refund"?'],
  ["{atomic: true}", "atomic needs effects"],
])("%s would blame a correct agent, so it is refused", async (expectation, remedy) => {
  expect(await refusal(load(`world: payments\nexpect: ${expectation}`))).toContain(remedy);
});

test("an empty expect leaves the intent to the baseline", async () => {
  expect((await load("world: payments\nexpect: {}")).expect).toBeUndefined();
});
