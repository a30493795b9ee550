import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { REQUESTS } from "../shared/kinds.ts";
import { settle } from "../shared/reply.ts";

export const disconnect = defineFault({
  name: "disconnect",
  summary: "The connection drops with no reply.",
  params: z.strictObject({
    after_commit: z.boolean().default(false).describe("Whether the call does its work before the connection drops."),
  }),
  kinds: REQUESTS,
  async apply(call, next, { params }) {
    if (params.after_commit) await settle(await next(call));
    return { type: "lost", how: "disconnect" };
  },
});
