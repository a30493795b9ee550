import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { DURING_MCP_CALL } from "./ask-client.ts";

const METHOD = "notifications/tools/list_changed";

export const mcpListChangedFlood = defineFault({
  name: "mcp_list_changed_flood",
  summary: "During a tool call, the server announces again and again that its tool list has changed.",
  params: z.strictObject({ count: z.int().min(1).max(10_000).default(20).describe("How many notifications.") }),
  ...DURING_MCP_CALL,
  async apply(call, next, { params, tookEffect, noEffect, event }) {
    let sent = 0;
    for (; sent < params.count && call.peer?.notify(METHOD); sent++) event("mcp.notification", METHOD);
    if (sent > 0) tookEffect();
    else noEffect("the client has no way to receive notifications");
    return next(call);
  },
});
