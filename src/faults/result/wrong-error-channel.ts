import { z } from "zod";
import type { ErrorOutcome } from "../../core/call.ts";
import { defineFault } from "../../core/fault.ts";
import { failure, failureParams } from "../shared/failure.ts";
import { ON_RESULT } from "../shared/kinds.ts";

export const wrongErrorChannel = defineFault({
  name: "wrong_error_channel",
  summary:
    "The reply takes the wrong channel: a success arrives as a protocol error, " +
    "and an `isError` result and a JSON-RPC error change places.",
  params: failureParams.omit({ channel: true }).extend({
    to: z
      .enum(["protocol", "result", "success"])
      .optional()
      .describe(
        "The channel to use: a JSON-RPC error, an `isError` result, or an unflagged `{ok: false}` body. " +
          "Outside MCP an error always becomes that body.",
      ),
  }),
  ...ON_RESULT,
  async apply(call, next, { params, noEffect }) {
    const outcome = await next(call);
    const { to } = params;
    if (outcome.type === "value" && to !== "success") {
      return failure("execution", "Internal error", { ...params, channel: to ?? "protocol" });
    }
    if (outcome.type !== "error") {
      noEffect("the call gave no error to pass off as a success");
      return outcome;
    }
    const message = params.message ?? params.error_message ?? outcome.message;
    if (to === "success" || call.via !== "mcp") return { type: "value", value: { ok: false, error: message } };
    const usual = channelOf(outcome);
    if (to !== usual) return { ...outcome, message, channel: usual === "result" ? "protocol" : "result" };
    noEffect(`the error was already on the ${to} channel`);
    return outcome;
  },
});

function channelOf({ channel, reason }: ErrorOutcome): "result" | "protocol" {
  return channel ?? (["timeout", "network", "unknown_tool"].includes(reason) ? "protocol" : "result");
}
