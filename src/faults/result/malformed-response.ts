import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { ON_RESULT_OR_REPLY } from "../shared/kinds.ts";
import { settle } from "../shared/reply.ts";
import { cutShort } from "../shared/shorten.ts";

export const malformedResponse = defineFault({
  name: "malformed_response",
  summary: "The call runs, and its reply arrives as bytes that no JSON parser accepts.",
  params: z.strictObject({
    text: z.string().optional().describe("What is sent. By default the reply, broken off part of the way through."),
    mode: z
      .enum(["error", "hang"])
      .default("error")
      .describe(
        "For MCP clients that skip broken bytes. `error` follows them with a timeout error. `hang` sends nothing more.",
      ),
  }),
  ...ON_RESULT_OR_REPLY,
  async apply(call, next, { params, random }) {
    const outcome = await settle(await next(call));
    if (outcome.type === "lost") return outcome;
    const whole = JSON.stringify(outcome.type === "value" ? { result: outcome.value } : { error: outcome });
    const text = params.text ?? cutShort(whole, 0.3 + 0.4 * random.float("cut"));
    return { type: "raw", text, ...(params.mode === "hang" && { hang: true }) };
  },
});
