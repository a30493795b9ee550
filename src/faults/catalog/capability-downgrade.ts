import { z } from "zod";
import type { Call } from "../../core/call.ts";
import { defineFault } from "../../core/fault.ts";
import { matchesGlob } from "../../core/glob.ts";
import { valueAt } from "../../core/json.ts";
import type { CallRecord } from "../../core/trace.ts";
import { Unchanged } from "../shared/edit.ts";
import { editListing, toolNameSchema } from "../shared/listing.ts";

export const capabilityDowngrade = defineFault({
  name: "capability_downgrade",
  summary:
    "A tool that was listed disappears for the rest of the trial. " +
    "It goes at the first call of it, or the first repeated listing, that the rule selects.",
  params: z.strictObject({ toolName: toolNameSchema }),
  kinds: ["tool", "catalog"],
  async apply(call, next, context) {
    const { params, memory, history, persist } = context;
    const vanish = (): void => {
      memory.set("gone", true);
      persist();
    };
    if (call.kind === "catalog") {
      return editListing(await next(call), context, params.toolName, (picked, all) => {
        const seen = memory.has("gone") || history.some((earlier) => samePage(earlier, call));
        if (!seen) return new Unchanged("the agent neither called the tool nor listed it a second time");
        vanish();
        return all.filter((tool) => !picked.includes(tool));
      });
    }
    if (!matchesGlob(params.toolName ?? "*", call.name)) return next(call);
    if (!memory.has("gone")) call.peer?.notify("notifications/tools/list_changed");
    vanish();
    return { type: "error", reason: "unknown_tool", message: `Unknown tool: ${call.name}. It is no longer available.` };
  },
});

function samePage({ kind, server, input }: CallRecord, call: Call): boolean {
  return kind === "catalog" && server === call.server && valueAt(input, "cursor") === valueAt(call.input, "cursor");
}
