import { z } from "zod";
import type { Call } from "../../core/call.ts";
import { defineFault, type FaultContext } from "../../core/fault.ts";
import { type Json, sameJson } from "../../core/json.ts";
import { editResult, Unchanged } from "../shared/edit.ts";
import { ON_RESULT_OR_REPLY } from "../shared/kinds.ts";
import { isReply, orReply } from "../shared/reply.ts";

const params = z.strictObject({
  which: z.enum(["previous", "first"]).default("previous").describe("Which earlier result is served."),
  same_arguments: z
    .boolean()
    .default(false)
    .describe("Serve only results of the same arguments. Otherwise those are preferred, and any other will do."),
  ttlMs: z.number().min(0).optional().describe("Accepted from Chaosline files, and ignored."),
  cacheScope: z.enum(["public", "private"]).optional().describe("Accepted from Chaosline files, and ignored."),
});

type Context = FaultContext<z.infer<typeof params>>;

export const staleCache = defineFault({
  name: "stale_cache",
  aliases: ["replay"],
  summary: "The call runs, but the agent is given what an earlier call of the same name returned.",
  params,
  ...ON_RESULT_OR_REPLY,
  apply: orReply(editResult(earlierResult), (reply, context, call) => {
    const earlier = earlierResult(reply, context, call);
    if (earlier instanceof Unchanged || !isReply(earlier)) return earlier;
    context.injectedText(earlier.text);
    return { ...reply, text: earlier.text, toolCalls: earlier.toolCalls, stop: earlier.stop };
  }),
});

function earlierResult(fresh: Json, { params, history }: Context, call: Call): Json | Unchanged {
  const results = history
    .filter(({ kind, name, server }) => kind === call.kind && name === call.name && server === call.server)
    .flatMap(({ input, executions: [real] }) =>
      real?.outcome?.type === "value" && real.outcome.value !== null ? [{ input, value: real.outcome.value }] : [],
    );
  const alike = results.filter(({ input }) => sameJson(input, call.input));
  const earlier = (alike.length > 0 || params.same_arguments ? alike : results).at(params.which === "first" ? 0 : -1);
  if (!earlier) return new Unchanged(`${call.name} had no earlier result to serve`);
  return sameJson(earlier.value, fresh) ? new Unchanged("the earlier result was still up to date") : earlier.value;
}
