import { defineFault } from "../../core/fault.ts";
import { failure, failureParams } from "../shared/failure.ts";
import { REQUESTS } from "../shared/kinds.ts";

export const authExpiryMidRun = defineFault({
  name: "auth_expiry_mid_run",
  summary: "The session has expired, and the call never runs. `after_calls` says how long it lasted.",
  params: failureParams,
  kinds: REQUESTS,
  apply: async (_call, _next, { params }) => ({
    status: 401,
    channel: "protocol",
    ...failure("auth", "Unauthorized (401): the access token has expired. Authenticate again to continue.", params),
  }),
});
