import type { OutgoingHttpHeaders } from "node:http";
import { isObject, type Json, textOf } from "../../core/json.ts";
import type { ToolInfo } from "../../core/tool.ts";
import { isModern, META, type Message, metaOf, objectAt, paramsOf } from "./message.ts";

const MIRRORED = /^mcp-(method|name|param-.*)$/;

/** `base`, with the headers in which a modern request repeats parts of its body made to fit this one. */
export function headersFor(
  message: Message,
  base: OutgoingHttpHeaders,
  tools: readonly ToolInfo[],
): OutgoingHttpHeaders {
  const headers: OutgoingHttpHeaders = {
    ...Object.fromEntries(Object.entries(base).filter(([name]) => !MIRRORED.test(name))),
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  if (!isModern(message)) return headers;
  const { name, uri, taskId, arguments: args } = paramsOf(message);
  const named = name ?? uri ?? taskId;
  const tool = message.body.method === "tools/call" ? tools.find((known) => known.name === name) : undefined;
  return {
    ...headers,
    "mcp-protocol-version": textOf(metaOf(message)[`${META}protocolVersion`]),
    "mcp-method": textOf(message.body.method),
    ...(named !== undefined && { "mcp-name": headerValue(named) }),
    ...Object.fromEntries(mirroredArguments(tool?.inputSchema, args)),
  };
}

function* mirroredArguments(schema: Json | undefined, args: Json | undefined): Generator<[string, string]> {
  if (!isObject(args)) return;
  for (const [key, property] of Object.entries(objectAt(schema, "properties"))) {
    const header = isObject(property) ? property["x-mcp-header"] : undefined;
    const value = args[key];
    if (typeof value === "object") yield* mirroredArguments(property, value);
    else if (typeof header === "string" && value !== undefined)
      yield [`mcp-param-${header.toLowerCase()}`, headerValue(value)];
  }
}

function headerValue(value: Json): string {
  const text = textOf(value);
  const safe = /^[ -~]+$/.test(text) && text === text.trim() && !text.startsWith("=?base64?");
  return safe ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
