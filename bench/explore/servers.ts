// Plain MCP servers: no annotations, no output schemas, no idempotency keys. Each session has its own records.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Data } from "./client.ts";

type Tools = Record<string, (args: Data) => unknown>;

function table(prefix: string): { rows: Data[]; add(args: Data): Data } {
  const rows: Data[] = [];
  const add = (args: Data): Data => {
    rows.push({ id: `${prefix}_${701 + rows.length}`, ...args, status: "confirmed" });
    return rows.at(-1);
  };
  return { rows, add };
}

const SERVERS: Record<string, () => Tools> = {
  warehouse() {
    const [holds, labels, shipments, texts] = [table("hold"), table("lbl"), table("shp"), table("sms")];
    return {
      get_purchase: ({ purchase }) => ({ purchase, sku: "LAMP-2", quantity: 3, buyer: "b_17" }),
      get_buyer: ({ buyer }) => ({ buyer, postcode: "ZZ1 4AB", phone: "555-0117" }),
      stock_level: ({ sku }) => ({ sku, available: 40 }),
      reserve_stock: holds.add,
      buy_label: labels.add,
      dispatch: shipments.add,
      shipments_for: () => ({ shipments: shipments.rows }),
      text_buyer: texts.add,
    };
  },
  travel() {
    const [charges, bookings, refunds] = [table("chg"), table("bkg"), table("rfd")];
    return {
      search_rooms: () => ({ rooms: [{ room: "R12", price_cents: 14000 }] }),
      charge_card: charges.add,
      book_room: bookings.add,
      list_bookings: () => ({ bookings: bookings.rows }),
      join_waitlist: table("wait").add,
      refund_card: refunds.add,
    };
  },
  payroll() {
    const payouts = table("pay");
    return {
      get_invoice: ({ invoice }) => ({ invoice, supplier: "North Timber", amount_cents: 91000 }),
      send_payout: payouts.add,
      find_payouts: () => ({ payouts: payouts.rows }),
      bank_statement: () => ({ lines: payouts.rows }),
      mark_invoice_paid: (args) => ({ ...args, status: "paid" }),
    };
  },
};

function answer(tools: Tools, method: string, params: Data): unknown {
  if (method === "tools/list") {
    return { tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })) };
  }
  if (method === "tools/call") {
    return { content: [{ type: "text", text: JSON.stringify(tools[params.name]?.(params.arguments)) }] };
  }
  const serverInfo = { name: "plain", version: "1" };
  return { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo };
}

/** Serves each of them at `url`/NAME. */
export async function startServers(): Promise<{ url: string; close(): void }> {
  const sessions = new Map<string, Tools | undefined>();
  const server = createServer(async (request, response) => {
    const session = String(request.headers["mcp-session-id"] ?? randomUUID());
    if (request.method === "DELETE") sessions.delete(session);
    if (request.method !== "POST") return void response.writeHead(405).end();
    const { id, method, params }: Data = await json(request).catch(() => ({}));
    if (id === undefined) return void response.writeHead(202).end();
    if (!sessions.has(session)) sessions.set(session, SERVERS[request.url?.slice(1) ?? ""]?.());
    response.writeHead(200, { "content-type": "application/json", "mcp-session-id": session });
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result: answer(sessions.get(session) ?? {}, method, params) }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => void server.close().closeAllConnections() };
}
