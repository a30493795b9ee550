import type { IncomingMessage, ServerResponse } from "node:http";
import type { Engine, Execute } from "../../core/engine.ts";
import { isObject } from "../../core/json.ts";
import type { ToolHost } from "../../core/tool.ts";
import type { Route } from "../../core/world.ts";
import { openApi, successStatus } from "./openapi.ts";
import { matchPath, readFields } from "./request.ts";
import { respond } from "./respond.ts";

export interface RestFace {
  engine: Engine;
  host: ToolHost;
  routes: readonly Route[];
  url: string;
}

/** Turns one request into a call of the route's tool, so that the same rules and checks apply as over MCP. */
export async function serveRest(
  { engine, host, routes, url }: RestFace,
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
): Promise<void> {
  const [, pathname = "", query] = /^([^?]*)(.*)$/.exec(path) ?? [];
  const here = routes.filter((route) => matchPath(route, pathname));
  const route = here.find(({ method }) => method === request.method);
  if (!route) {
    if (pathname === "/openapi.json") return respond(response, { type: "value", value: openApi(host, routes, url) });
    if (here.length > 0) response.setHeader("allow", here.map(({ method }) => method).join(", "));
    const known = routes.map(({ method, path }) => `${method} ${path}`).join(", ");
    const message = `No route ${request.method} ${pathname || "/"}. The routes are ${known}.`;
    return respond(response, { type: "error", reason: "unknown_tool", status: here.length > 0 ? 405 : 404, message });
  }

  const gone = new AbortController();
  response.once("close", () => gone.abort());
  const body = await readFields(request);
  if (!("fields" in body)) return respond(response, body);
  const input = { ...Object.fromEntries(new URLSearchParams(query)), ...body.fields, ...matchPath(route, pathname) };
  const key = request.headers["idempotency-key"] ?? request.headers["x-idempotency-key"];
  if (route.idempotencyKey && typeof key === "string") input[route.idempotencyKey] = key;

  const execute: Execute = (call, record) => host.call(call.name, isObject(call.input) ? call.input : {}, record);
  const call = { kind: "tool", name: route.tool, input, via: "rest", server: host.name } as const;
  respond(response, await engine.call(call, execute, { abandoned: gone.signal }), successStatus(route));
}
