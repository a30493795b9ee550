import { defineFault } from "../../core/fault.ts";
import { timedOut, timeoutParams } from "../shared/failure.ts";
import { REQUESTS } from "../shared/kinds.ts";

export const timeout = defineFault({
  name: "timeout",
  summary: "The call times out and never runs.",
  params: timeoutParams,
  kinds: REQUESTS,
  apply: async (_call, _next, { params }) => timedOut(params),
});
