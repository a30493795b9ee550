import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { settle } from "../shared/reply.ts";

export const duplicate = defineFault({
  name: "duplicate",
  summary: "The call is delivered again, and the agent sees the last reply. The extra deliveries are not its doing.",
  params: z.strictObject({
    times: z.int().min(1).max(100).default(1).describe("How many extra deliveries to make."),
  }),
  kinds: ["tool", "memory", "model"],
  optIn: ["model"],
  async apply(call, next, { params }) {
    for (let extra = 0; extra < params.times; extra++) await settle(await next(call));
    return next(call);
  },
});
