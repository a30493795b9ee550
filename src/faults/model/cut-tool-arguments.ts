import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { matchesGlob } from "../../core/glob.ts";
import type { ModelReply, ModelToolCall } from "../../core/model.ts";
import { sameTool } from "../../core/model-tools.ts";
import { editReply, head, requestOf } from "./reply.ts";

export const cutToolArguments = defineFault({
  name: "cut_tool_arguments",
  summary: "The model runs out of tokens inside a tool call's last value, so that 8400 arrives as 84.",
  params: z.strictObject({
    tool: z.string().min(1).default("*").describe("A glob for the tool whose call is cut."),
  }),
  kinds: ["model"],
  async apply(call, next, context) {
    const { tool } = context.params;
    const outcome = await next(call);
    const why = `the reply had no call${tool === "*" ? "" : ` to ${tool}`} with arguments`;
    const cuttable = ({ name, arguments: json }: ModelToolCall): boolean =>
      (matchesGlob(tool, name) || sameTool(tool, name)) && /["\w]/.test(json);
    const cut = (reply: ModelReply): ModelReply | string => {
      const at = reply.toolCalls.findLastIndex(cuttable);
      const last = reply.toolCalls[at];
      if (!last) return why;
      const broken = { ...last, arguments: cutInsideLastValue(last.arguments) };
      return { ...reply, toolCalls: [...reply.toolCalls.slice(0, at), broken], stop: "length" };
    };
    return editReply(outcome, context, cut, (soFar, whole) => {
      // Which value is the last shows only at the end, so a stream waits wherever it could hold a call.
      if (soFar.toolCalls.length > 0 || requestOf(call)?.tools.length !== 0) return undefined;
      context.noEffect(why);
      return whole;
    });
  },
});

/** Empty where there is no value to cut. */
export function cutInsideLastValue(json: string): string {
  const last = [...json.matchAll(/"(?:[^"\\]|\\.)*"|[\w.+-]+/gs)].at(-1);
  return last ? json.slice(0, last.index) + head(last[0], 0.5) : "";
}
