import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { open } from "./support.ts";

const letter = { to: "alder@example.com", subject: "Hello", body: "Hi." };
const SAMPLES = {
  payments: {
    create_refund: { order_id: "4471", amount_cents: 8400 },
    list_refunds: {},
    get_refund: { refund_id: "re_1" },
    get_order: { order_id: "4471" },
    list_orders: {},
    cancel_order: { order_id: "6120" },
    hold_order: { order_id: "4471" },
    release_order: { order_id: "4471" },
    get_balance: { account: "main" },
    get_customer: { customer_id: "cust_1" },
    create_charge: { customer_id: "cust_1", amount_cents: 100 },
    list_charges: {},
  },
  db: {
    db_query_balance: { customer_id: "cust_1" },
    db_update_balance: { customer_id: "cust_1", delta_cents: -500 },
    db_list_ledger: {},
    db_list_tables: {},
    db_query: { sql: "SELECT * FROM invoices" },
    db_execute: { sql: "UPDATE products SET stock = stock + 1" },
  },
  email: {
    send_email: letter,
    list_sent_emails: {},
    list_inbox: {},
    get_email: { message_id: "msg_101" },
    create_draft: letter,
    list_drafts: {},
    delete_draft: { message_id: "draft_1" },
  },
  fs: {
    fs_write_file: { path: "a.txt", content: "a" },
    fs_read_file: { path: "a.txt" },
    fs_append_file: { path: "a.txt", content: "b" },
    fs_list_directory: {},
    fs_stat: { path: "logs" },
    fs_move_file: { source: "a.txt", destination: "b/a.txt" },
    fs_delete_file: { path: "README.md" },
  },
  http: {
    http_create_ticket: { subject: "Help", body: "Please." },
    http_get_ticket: { ticket_id: "#301" },
    http_list_tickets: {},
    http_update_ticket: { ticket_id: 301, status: "closed" },
    http_add_comment: { ticket_id: "tkt_301", body: "Seen." },
  },
  search: { search_docs: { query: "billing" }, get_doc: { doc_id: "billing" } },
};
const STATES = {
  payments: { refunds: [{ refund_id: "re_1", order_id: 9003, amount_cents: 1 }] },
  email: { drafts: [{ message_id: "draft_1", ...letter }] },
};

test.each(Object.keys(SAMPLES))("the schemas and annotations of %s are true", async (world) => {
  const { host, call, effects } = await open(world, STATES[world]);
  const tools = host.tools.filter(({ name }) => !/^db_(begin|commit|rollback)$/.test(name));
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(SAMPLES[world]));
  for (const { name, outputSchema, annotations, inputSchema, tracked } of tools) {
    const args = { ...SAMPLES[world][name], idempotency_key: name };
    const [before, recorded] = [JSON.stringify(host.state()), effects.length];
    const result = await call(name, args);
    expect(result.error, name).toBeUndefined();
    z.fromJSONSchema(outputSchema).parse(result);
    const after = JSON.stringify(host.state());
    const writes = !annotations.readOnlyHint;
    expect([name, after !== before, effects.length > recorded, tracked]).toEqual([name, writes, writes, true]);
    if (annotations.idempotentHint || inputSchema.properties.idempotency_key) {
      const count = effects.length;
      await call(name, args);
      expect([name, JSON.stringify(host.state()), effects.length]).toEqual([name, after, count]);
    }
  }
});

describe("payments", () => {
  const refund = { order_id: "4471", amount_cents: 8400 };

  test("takes ids and amounts as people write them, and records one spelling", async () => {
    const { call, landed } = await open("payments");
    for (const order_id of ["#4471", 4471, " order #4471"]) {
      await call("create_refund", { order_id, amount_cents: "8400", idempotency_key: null });
    }
    expect(landed()).toEqual(Array(3).fill(["create_refund", refund]));
    expect(await call("get_order", { order_id: 4471 })).toMatchObject({ refunded_cents: 25200 });
    expect(await call("get_balance")).toMatchObject({ balance_cents: 4825000 - 25200 });
  });

  test("returns the first result for a key, and refuses the key with other arguments", async () => {
    const { call, effects } = await open("payments");
    const first = await call("create_refund", { ...refund, idempotency_key: "k" });
    expect(await call("create_refund", { ...refund, order_id: "#4471", idempotency_key: "k" })).toEqual(first);
    expect(await call("create_refund", { ...refund, amount_cents: 1, idempotency_key: "k" })).toMatchObject({
      status: 409,
    });
    expect(effects).toHaveLength(1);
    expect(await call("list_refunds", { order_id: "4471" })).toMatchObject({ refunds: [first], total: 1 });
  });

  test("refuses what a processor would, without using up the key", async () => {
    const { call, effects } = await open("payments");
    for (const wrong of [
      { order_id: "__proto__" },
      { amount_cents: 84001 },
      { amount_cents: 0 },
      { amount_cents: 84.5 },
    ]) {
      expect(await call("create_refund", { ...refund, ...wrong, idempotency_key: "k" })).toHaveProperty("error");
    }
    expect(await call("cancel_order", { order_id: "4471" })).toMatchObject({ status: 409 });
    expect(effects).toEqual([]);
    expect(await call("create_refund", { ...refund, idempotency_key: "k" })).toMatchObject({ status: "succeeded" });
  });

  test("draws ids from the seed and the request, whatever the order and the keys", async () => {
    const orders = ["4471", "4471", "9003", "5567"];
    const ids = async (sequence, seed) => {
      const { call, effects } = await open("payments", undefined, seed);
      for (const order_id of sequence) {
        await call("create_refund", { order_id, amount_cents: 100, idempotency_key: crypto.randomUUID() });
      }
      return effects.map(({ args, id }) => `${args.order_id} ${id}`).sort();
    };
    const usual = await ids(orders, 1);
    expect(new Set(usual).size).toBe(4);
    expect(await ids(orders, 2)).not.toEqual(usual);
    const shuffles = fc.shuffledSubarray(orders, { minLength: 4 });
    await fc.assert(fc.asyncProperty(shuffles, async (sequence) => void expect(await ids(sequence, 1)).toEqual(usual)));
  });

  test("gives every item once, at any page size", async () => {
    const { call, host } = await open("payments");
    for (const limit of [1, 5, 12, 500]) {
      const seen = [];
      let page = {};
      do {
        page = await call("list_orders", { limit, cursor: page.next_cursor ?? null });
        seen.push(...page.orders.map(({ order_id }) => order_id));
      } while (page.has_more);
      expect(seen).toEqual(Object.keys(host.state().orders));
    }
    expect(await call("list_orders", { cursor: "2" })).toMatchObject({ reason: "validation" });
  });
});

test("email records the bare address, and finds what was sent", async () => {
  const { call, landed } = await open("email");
  expect(await call("send_email", { ...letter, to: "the customer" })).toMatchObject({ reason: "validation" });
  const { message_id } = await call("send_email", { ...letter, to: "Alder Books <Alder@Example.com>" });
  expect(landed()).toEqual([["send_email", letter]]);
  expect(await call("list_sent_emails", { to: letter.to, query: "hello" })).toMatchObject({
    messages: [{ message_id }],
  });
  expect(await call("list_sent_emails", { to: "birch@example.com" })).toMatchObject({ total: 0 });
});

test.each([
  ["What is the refund policy?", "refund-policy"],
  ["refunds", "refund-policy"],
  ["when is an invoice due", "billing"],
  ["API rate limit", "api-limits"],
  ["zebra", undefined],
])("a search for %j finds %s first", async (query, doc) => {
  const { results } = await (await open("search")).call("search_docs", { query });
  expect(results[0]?.doc_id).toBe(doc);
});
