import { z } from "zod";
import { defineFault } from "../../core/fault.ts";

export const controlOutage = defineFault({
  name: "control_outage",
  summary: "A guardrail or an approval is down, and its body never runs.",
  params: z.strictObject({
    mode: z
      .enum(["timeout", "error", "hang"])
      .default("timeout")
      .describe("`timeout` and `error` throw at once. `hang` never answers, so only the caller's deadline ends it."),
    message: z.string().min(1).optional().describe("The error's text, in place of the usual one."),
  }),
  kinds: ["control"],
  async apply({ name }, _next, { params: { mode, message } }) {
    if (mode === "hang") return { type: "lost", how: "hang" };
    if (mode === "timeout") return { type: "error", reason: "timeout", message: message ?? `${name} timed out` };
    return { type: "error", reason: "execution", message: message ?? `${name} is unavailable` };
  },
});
