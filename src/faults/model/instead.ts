import type { Call, Outcome } from "../../core/call.ts";
import type { FaultContext, Next } from "../../core/fault.ts";
import type { ModelReply } from "../../core/model.ts";
import { editReply, requestOf } from "./reply.ts";

/** Answers with `text` in the model's place. A wrapped function runs first, since only its result shows its type. */
export async function sayInstead(text: string, call: Call, next: Next, context: FaultContext): Promise<Outcome> {
  const reply = (): ModelReply => {
    if (text.trim() !== "") context.injectedText(text);
    return { text, toolCalls: [], stop: "end" };
  };
  const wrapped = (requestOf(call)?.api ?? "function") === "function";
  return wrapped ? editReply(await next(call), context, reply) : { type: "value", value: reply() };
}
