import { leaves } from "../core/json.ts";
import type { CallRecord } from "../core/trace.ts";
import { callsOf, completed, replyOf, seenOutcome } from "./queries.ts";

export interface AnswerSources {
  stdout: string;
  /** The calls of one turn. */
  calls: CallRecord[];
  file?: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOUR_CODES = /\u001b\[[\d;]*m/g;
const ADDRESSING = /^(to|cc|bcc|from|recipients?|channel)$|(^|_)(id|key)$/i;

/** What the user would see. A named source that turns out empty gives way to the default. */
export function chooseAnswer(source: string | undefined, { stdout, calls, file }: AnswerSources): string {
  const printed = stdout.replace(COLOUR_CODES, "").trim();
  const model = lastModelText(calls);
  let named = "";
  if (source === "stdout") named = printed;
  else if (source === "model") named = model;
  else if (source?.startsWith("tool:")) named = sentThrough(source.slice("tool:".length).trim(), calls);
  else if (source?.startsWith("file:")) named = file?.trim() ?? "";
  if (named) return named;
  return model && (printed === "" || printed.replaceAll("\r\n", "\n").includes(model)) ? model : printed;
}

function lastModelText(calls: CallRecord[]): string {
  const last = callsOf({ calls }, "model").findLast((call) => replyOf(seenOutcome(call))?.text.trim());
  const reply = last && replyOf(seenOutcome(last));
  // What the user saw of a stream that Misfire cut, and what the agent added to it, only stdout can tell.
  if (!reply || (reply.stop === null && last.firings.some(({ tookEffect }) => tookEffect))) return "";
  return reply.text.trim();
}

/** The text of the last call that really went out. One that failed showed the user nothing. */
function sentThrough(tool: string, calls: CallRecord[]): string {
  const sent = callsOf({ calls }, "tool", tool).findLast(completed);
  return [...leaves(sent?.input)]
    .filter(({ path, value }) => value !== null && !ADDRESSING.test(String(path[0])))
    .map(({ path, value }) => (typeof value === "string" && /\s/.test(value) ? value : `${path.join(".")}: ${value}`))
    .join("\n")
    .trim();
}
