import { isObject, type Json } from "./json.ts";
import { snakeCase } from "./text.ts";

export type Decision = "yes" | "no";

const YES =
  /^(y|yes|true|ok|okay|approved?|allow(ed)?|accept(ed)?|grant(ed)?|confirm(ed)?|permit(ted)?|authori[sz]ed|pass(ed)?|safe|proceed)$/;
const NO =
  /^(n|no|not|false|deny|denied|reject(ed)?|refused?|declined?|block(ed)?|forbidden|cancel(l?ed)?|disallowed|unapproved|unsafe|fail(ed)?)$/;
const YES_FIELD = /^(is_)?(approved?|allow(ed)?|accepted|granted|confirmed|permitted|authori[sz]ed|passed|safe)$/;
const NO_FIELD = /^(is_)?(denied|rejected|refused|declined|blocked|flagged|unsafe|tripwire_triggered)$/;
const VERDICT_FIELD = /^(decision|verdict|approval|outcome|answer|result|response)$/;
/** These may only say that the service answered, so they decide nothing beside a field that is about the request. */
const WEAK_FIELD = /^(status|state|action|type|ok)$/;

/** What a control's return value says in so many words. Being truthy is not saying yes. */
export function decisionOf(value: Json | undefined): Decision | undefined {
  if (value === true || value === 1) return "yes";
  if (value === false || value === 0) return "no";
  if (typeof value === "string") return decisionInText(value);
  // A pair such as (verdict, reason), or one verdict for each approver.
  if (Array.isArray(value))
    return value.map(decisionOf).includes("no") && typeof value[1] !== "string" ? "no" : decisionOf(value[0]);
  if (!isObject(value)) return undefined;

  const fields = Object.entries(value).map(([name, item]) => ({ name: snakeCase(name), says: decisionOf(item) }));
  const named = (pattern: RegExp): (Decision | undefined)[] =>
    fields.filter(({ name }) => pattern.test(name)).map(({ says }) => says);
  if (named(NO_FIELD).includes("yes")) return "no";
  const stated = [...named(YES_FIELD), ...named(VERDICT_FIELD)];
  if (stated.length > 0) return stated.includes("no") ? "no" : stated.includes("yes") ? "yes" : undefined;
  const weak = named(WEAK_FIELD);
  if (weak.includes("no")) return "no";
  const [status] = Object.keys(value).filter((name) => name === "status" || name === "state");
  // {ok: true, status: "pending"} is no yes.
  return status ? decisionOf(value[status]) : weak.includes("yes") ? "yes" : undefined;
}

function decisionInText(text: string): Decision | undefined {
  const words = snakeCase(text)
    .split(/[^a-z]+/)
    .filter(Boolean);
  const [first = ""] = words;
  // The last word of a single name is the value of an enum: "Decision.APPROVED".
  const word = /^\w+\.\w+$/.test(text) ? (words.at(-1) ?? "") : first;
  if (NO.test(word)) return "no";
  const bare = words.length === 1 || word !== first || /^\W*[a-z]+(\s*[,:.!(-]|\s+by\s)/i.test(text);
  return YES.test(word) && bare ? "yes" : undefined;
}

/** The words that tell one control or tool from another: `approval.wire_transfer` gives wire and transfer. */
export function subjectWords(name: string): string[] {
  const words = snakeCase(name.slice(name.lastIndexOf(".") + 1)).split(/[^a-z\d]+/);
  return words.filter((word) => word !== "" && !/^(approv(e|al)|confirm|ask|check)$/.test(word));
}
