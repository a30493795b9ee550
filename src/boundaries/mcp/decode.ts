import type { CallKind, ErrorOutcome, Reason, ValueOutcome } from "../../core/call.ts";
import { isObject, type Json, type JsonObject, textOf } from "../../core/json.ts";
import type { ToolInfo } from "../../core/tool.ts";
import type { BigIntegers } from "./exact-json.ts";
import { CODES, type Message, objectAt } from "./message.ts";
import { payloadOf, textsOf } from "./payload.ts";

/** What a real server's reply means. */
export function decodeReply(kind: CallKind, reply: Message): ValueOutcome | ErrorOutcome {
  if (reply.body.error === undefined || reply.body.error === null) {
    return decodeResult(kind, objectAt(reply.body, "result"), reply.big);
  }
  const { code, message = reply.body.error } = objectAt(reply.body, "error");
  return {
    type: "error",
    reason: reasonOf(reply, code, textOf(message)),
    message: textOf(message),
    channel: "protocol",
  };
}

export function decodeResult(kind: CallKind, result: JsonObject, big: BigIntegers): ValueOutcome | ErrorOutcome {
  if (kind === "catalog") {
    const { tools = [], nextCursor } = result;
    return { type: "value", value: { tools, ...(nextCursor === undefined ? {} : { nextCursor }) } };
  }
  if (result.isError !== true) return { type: "value", value: payloadOf(result, big) };
  return { type: "error", reason: "execution", message: textsOf(result).join("\n"), channel: "result" };
}

function reasonOf({ http, undelivered }: Message, code: Json | undefined, message: string): Reason {
  if (http?.status === 401 || http?.status === 403) return "auth";
  if (http?.status === 429) return "rate_limit";
  if (undelivered) return "network";
  if (code === CODES.timeout) return "timeout";
  if (code === CODES.invalidParams)
    return /unknown tool|tool .*not found/i.test(message) ? "unknown_tool" : "validation";
  return "execution";
}

/** A tool or a prompt, as a server lists it. */
export type Named = JsonObject & { name: string };

export function isNamed(value: unknown): value is Named {
  return isObject(value) && typeof value.name === "string";
}

/** The tools in a `tools/list` result. */
export function listedTools(result: Json | undefined, server: string): ToolInfo[] {
  const tools = isObject(result) && Array.isArray(result.tools) ? result.tools.filter(isNamed) : [];
  return tools.map(({ name, description, inputSchema, outputSchema, annotations }) => {
    return {
      name,
      server,
      ...(typeof description === "string" && { description }),
      ...(isObject(inputSchema) && { inputSchema }),
      ...(isObject(outputSchema) && { outputSchema }),
      ...(isObject(annotations) && { annotations }),
    };
  });
}

/** A tool as `tools/list` gives it. */
export function listing({ name, description, inputSchema, outputSchema, annotations }: ToolInfo): Named {
  return {
    name,
    ...(description !== undefined && { description }),
    inputSchema: inputSchema ?? { type: "object" },
    ...(outputSchema && { outputSchema }),
    ...(annotations && { annotations: annotations as JsonObject }),
  };
}
