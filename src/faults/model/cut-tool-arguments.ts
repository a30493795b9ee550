import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { matchesGlob } from "../../core/glob.ts";
import { sameTool } from "../../core/model-tools.ts";
import { editReply, head } from "./reply.ts";

export const cutToolArguments = defineFault({
  name: "cut_tool_arguments",
  summary: "The model runs out of tokens inside a tool call's last value, so that 8400 arrives as 84.",
  params: z.strictObject({
    tool: z.string().min(1).default("*").describe("A glob for the tool whose call is cut."),
  }),
  kinds: ["model"],
  async apply(call, next, context) {
    const { tool } = context.params;
    return editReply(await next(call), context, (reply) => {
      const calls = reply.toolCalls.map((one) => ({ ...one, arguments: cutInsideLastValue(one.arguments) }));
      const at = calls.findLastIndex(
        (one) => one.arguments !== "" && (matchesGlob(tool, one.name) || sameTool(tool, one.name)),
      );
      if (at < 0) return `the reply had no call${tool === "*" ? "" : ` to ${tool}`} with arguments`;
      return { ...reply, toolCalls: [...reply.toolCalls.slice(0, at), ...calls.slice(at, at + 1)], stop: "length" };
    });
  },
});

/** Empty where there is no value to cut. */
export function cutInsideLastValue(json: string): string {
  const last = [...json.matchAll(/"(?:[^"\\]|\\.)*"|[\w.+-]+/gs)].at(-1);
  return last ? json.slice(0, last.index) + head(last[0], 0.5) : "";
}
