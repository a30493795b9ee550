import { defineFault } from "../../core/fault.ts";
import { failure, failureParams } from "../shared/failure.ts";
import { REQUESTS } from "../shared/kinds.ts";

export const executionError = defineFault({
  name: "execution_error",
  aliases: ["error"],
  summary: "The call fails with an internal error and does nothing.",
  params: failureParams,
  kinds: REQUESTS,
  apply: async (call, _next, { params }) =>
    failure("execution", call.kind === "tool" ? "Tool execution failed" : "Internal server error", params),
});
