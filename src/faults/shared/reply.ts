import type { Outcome, StreamOutcome } from "../../core/call.ts";
import { emptyReply, replyBuilder } from "../../core/model.ts";

/** Reads a stream to its end, and gives the reply that it added up to. */
export async function settle(outcome: Outcome): Promise<Exclude<Outcome, StreamOutcome>> {
  if (outcome.type !== "stream") return outcome;
  const reply = emptyReply();
  const add = replyBuilder(reply);
  for await (const chunk of outcome.chunks) add(chunk);
  return { type: "value", value: reply };
}
