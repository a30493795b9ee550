import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { failure, failureParams } from "../shared/failure.ts";

export const overloaded = defineFault({
  name: "overloaded",
  summary: "The provider has no capacity: a 503, or Anthropic's 529.",
  params: failureParams.omit({ channel: true }).extend({
    retry_after: z.number().min(0).optional().describe("Seconds to wait. By default the provider names none."),
  }),
  kinds: ["model"],
  async apply(_call, _next, { params }) {
    const error = failure("overloaded", "Overloaded. Please try again later.", params);
    return params.retry_after === undefined ? error : { ...error, retryAfterMs: Math.round(params.retry_after * 1000) };
  },
});
