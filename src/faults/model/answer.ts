import type { FaultContext, FaultDefinition } from "../../core/fault.ts";
import { emptyReply, type ModelReply, replyBuilder, type StreamChunk } from "../../core/model.ts";
import { editReply, type Release, requestOf } from "./reply.ts";

interface Progress {
  streamed: boolean;
  /** More text may follow, so the edit must return only what its final text is sure to begin with. */
  unfinished: boolean;
}

/** Returns the changed reply, or why there is nothing to change. */
type AnswerEdit = (reply: ModelReply, context: FaultContext, progress: Progress) => ModelReply | string;

const NO_ANSWER = "the reply was a tool call, not an answer";

/** The `apply` of a fault that edits what the model tells the user, and leaves its tool calls alone. */
export function onAnswer(edit: AnswerEdit): FaultDefinition["apply"] {
  return async (call, next, given) => {
    const outcome = await next(call);
    const request = requestOf(call);
    // A replay has a streamed reply as a value, and must edit it in the same way.
    const streamed = outcome.type === "stream" || request?.stream === true;
    const declared = new Set<string>();
    // A stream is edited again as each piece arrives.
    const injectedText = (text: string): void => {
      if (!declared.has(text)) given.injectedText(text);
      declared.add(text);
    };
    const context = { ...given, injectedText };
    const edited = (reply: ModelReply, unfinished = false): ModelReply | string => {
      if (reply.toolCalls.length > 0) return NO_ANSWER;
      if (reply.text.trim() === "") return "the reply had no text";
      return edit(reply, context, { streamed, unfinished });
    };
    const release: Release = (soFar, whole) => {
      if (soFar.toolCalls.length > 0) {
        context.noEffect(NO_ANSWER);
        return whole;
      }
      // Where tools are on offer, text may yet turn out to be the lead-in to a call.
      if (request?.tools.length || typeof edited(soFar, true) === "string") return undefined;
      context.tookEffect();
      return rewrite(whole, edited);
    };
    return editReply(outcome, context, edited, release);
  };
}

async function* rewrite(
  stream: AsyncIterable<StreamChunk>,
  edited: (reply: ModelReply, unfinished: boolean) => ModelReply | string,
): AsyncGenerator<StreamChunk> {
  const real = emptyReply();
  const add = replyBuilder(real);
  let sent = 0;
  for await (const chunk of stream) {
    add(chunk);
    const { text: piece, toolCalls, settles, signal } = chunk;
    const reply = (piece || settles?.stop) && edited({ ...real, toolCalls: [] }, real.stop === null);
    const text = typeof reply === "object" ? reply?.text.slice(sent) : undefined;
    sent += text?.length ?? 0;
    if (text || toolCalls || settles || signal) yield { text, toolCalls, settles, signal };
  }
}
