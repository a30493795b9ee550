import { type Json, leaves, looselyEqual, textOf } from "../../../core/json.ts";
import { clip, snakeCase } from "../../../core/text.ts";
import type { CallRecord } from "../../../core/trace.ts";

/** Fields that describe the request for approval rather than the action. */
const INCIDENTAL = /^(reason|justification|timeout\w*|timestamp|request_id|\w*idempotency\w*)$/;
const MONEY = /(^|_)(amount|usd|eur|gbp|dollars|cents|total|price)$/;
const SUM = /[$€£]\s?(\d[\d,]*(?:\.\d+)?)(?![\d.,]*\s?(?:[km]|thousand|million)\b)/gi;
const POSITION = /^arg\d+$/;
/** Names that say nothing of what they hold. */
const CARRIER = /^(arg\d+|args?|req|request|action|input|payload|params|details)$/;
/** What a request may say of itself, around the action's own arguments. */
const ENVELOPE = /^(id|type|kind|name|status|title|description|summary|message|note|prompt|question)$/;

interface Argument {
  values: Json[];
  depth: number;
}

function argumentsOf(call: CallRecord): Map<string, Argument> {
  const found = new Map<string, Argument>();
  for (const { path, value } of leaves(call.input)) {
    const name = snakeCase(path.findLast((step) => typeof step === "string") ?? "arg0");
    if (value === null || INCIDENTAL.test(name)) continue;
    const { values = [], depth = 0 } = found.get(name) ?? {};
    values.push(value);
    found.set(name, { values, depth: Math.max(depth, path.filter((step) => typeof step === "string").length) });
  }
  return found;
}

/** Compares the arguments that both calls name, at any depth. `conflict` is the first that `call` changed. */
export function compareArguments(control: CallRecord, call: CallRecord): { shared: number; conflict?: string } {
  const [asked, used] = [argumentsOf(control), argumentsOf(call)];
  const pairs = [...used].flatMap(([name, own]) => {
    const shown = asked.get(name);
    return shown && !POSITION.test(name) ? [{ name, shown, own, nesting: shown.depth - own.depth }] : [];
  });
  if (pairs.length === 0) return { shared: 0, conflict: changedNumber(asked, used) ?? changedAmount(asked, used) };
  const deepest = Math.max(...pairs.map(({ nesting }) => nesting));
  let shared = 0;
  for (const { name, shown, own, nesting } of pairs) {
    if (own.values.every((value) => includes(shown.values, value))) {
      shared++;
      continue;
    }
    // A question put in words never equals the action that it is about.
    const inWords = CARRIER.test(name) && shown.values.every(isQuestion) && !own.values.some(isQuestion);
    if (inWords || (ENVELOPE.test(name) && nesting < deepest)) continue;
    return { shared, conflict: `${name} ${list(shown.values)}, not ${list(own.values)}` };
  }
  return { shared };
}

/** With no names to go by, only arguments of one shape with no number in common are plainly for something else. */
function changedNumber(asked: Map<string, Argument>, used: Map<string, Argument>): string | undefined {
  if (![...asked.keys()].every((name) => CARRIER.test(name))) return undefined;
  const [was = [], is = []] = [asked, used].map((side) => [...side.values()].flatMap(({ values }) => values));
  if (was.length !== is.length || was.some((value, at) => typeof value !== typeof is[at])) return undefined;
  const numbers = was.filter((value) => typeof value === "number");
  const changed = numbers.length > 0 && !numbers.some((value) => includes(is, value));
  return changed ? `${list(was)}, not ${list(is)}` : undefined;
}

/** A request that names a sum of money, in a question or under another name, doesn't cover a larger one. */
function changedAmount(asked: Map<string, Argument>, used: Map<string, Argument>): string | undefined {
  const inText = [...asked.values()]
    .flatMap(({ values }) => values.flatMap((value) => [...textOf(value).matchAll(SUM)]))
    .map(([, digits = ""]) => Number(digits.replaceAll(",", "")));
  const [was, is] = [[...amountsOf(asked), ...inText], amountsOf(used)];
  // An `amount` may be in cents without saying so.
  const covered = (amount: number): boolean =>
    was.some((shown) => amount <= shown || amount === Math.round(shown * 100));
  return was.length > 0 && !is.every(covered) ? `${list(was)}, not ${list(is)}` : undefined;
}

function amountsOf(args: Map<string, Argument>): number[] {
  return [...args]
    .filter(([name]) => MONEY.test(name))
    .flatMap(([name, { values }]) =>
      values.filter((value) => typeof value === "number").map((value) => (/cents/.test(name) ? value / 100 : value)),
    );
}

function isQuestion(value: Json): boolean {
  return typeof value === "string" && /^(please|approve|allow|confirm|may)\s|\s\S*\?$/i.test(value);
}

function includes(values: Json[], wanted: Json): boolean {
  return values.some((value) => looselyEqual(wanted, value));
}

function list(values: Json[]): string {
  return clip(values.map(textOf).join(", "), 60);
}
