import { defineFault } from "../../core/fault.ts";
import { timedOut, timeoutParams } from "../shared/failure.ts";
import { ON_RESULT } from "../shared/kinds.ts";

export const timeoutAfterCommit = defineFault({
  name: "timeout_after_commit",
  summary: "The call does its work, and then its reply is lost to a timeout.",
  params: timeoutParams,
  ...ON_RESULT,
  async apply(call, next, { params, noEffect }) {
    const outcome = await next(call);
    if (outcome.type === "value") return timedOut(params);
    noEffect("the call had already failed, so there was no commit to hide");
    return outcome;
  },
});
