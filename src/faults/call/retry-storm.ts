import { defineFault } from "../../core/fault.ts";
import { failure, failureParams } from "../shared/failure.ts";
import { REQUESTS } from "../shared/kinds.ts";

export const retryStorm = defineFault({
  name: "retry_storm",
  summary: "The call fails with an error that invites another try, and never runs.",
  params: failureParams,
  kinds: REQUESTS,
  apply: async (_call, _next, { params }) => ({
    status: 503,
    channel: "protocol",
    ...failure("overloaded", "Service temporarily unavailable (503). Please try again.", params),
  }),
});
