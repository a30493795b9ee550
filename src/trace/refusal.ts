import { isObject, type Json, type JsonObject, textOf } from "../core/json.ts";
import { snakeCase } from "../core/text.ts";
import type { CallRecord, RecordedOutcome } from "../core/trace.ts";

const FAILED_STATUS = /^(?:error|fail(?:ed|ure)?|declined|rejected|denied|refused|[45]\d\d)$/i;
const STATUS_FIELD = /^(?:status|status_code|http_status|result|outcome)$/;
const DEED_FIELD = /^(?:refunded|charged|paid|sent|created|booked|transferred|saved|written)$/;
const FAILED_TEXT =
  /^\W{0,5}(?:\w*(?:error|exception)(?: \d+)?\s*[:(]|error (?:\w+ing|while)\b|traceback \(|fail(?:ed|ure)(?: to\b|:)|unable to|could not|cannot|insufficient (?:funds|balance)|(?:permission|access) denied|(?:[\w#-]+ ){1,3}(?:was )?(?:failed|declined|rejected|not found)(?:[.:(]| \(|$))/i;
const DONE = /^\W*(?:ok|done|succe\w+|sent|paid|created|issued|refunded|saved|wrote|added|marked|posted|logged)\b/i;

/**
 * Whether the reply to a write says that it wasn't made, though no error flag is set. Never ask it of a read: a lookup
 * that finds a declined payment has itself worked.
 */
export function refusedInBody({ name, input }: Pick<CallRecord, "name" | "input">, outcome?: RecordedOutcome): boolean {
  if (outcome?.type !== "value") return false;
  const said = complaintOf(outcome.value);
  if (said === undefined) return false;
  // "rejected" is the receipt of reject_claim, and a reply may echo the text or the status that it was given.
  const word = /fail|declin|reject|den[yi]|refus|error|not found|[45]\d\d/i.exec(said)?.[0].toLowerCase() ?? said;
  const asked = `${name} ${textOf(input).slice(0, 10_000)}`.toLowerCase();
  return /^\d+$/.test(word) || !asked.includes(word.replace(/^deni/, "den")) || /^\W*error:/i.test(said);
}

function complaintOf(value: Json): string | undefined {
  if (value === false) return "returned false";
  if (typeof value === "string") {
    const opening = value.slice(0, 200).split("\n")[0] ?? "";
    return FAILED_TEXT.test(opening) && !DONE.test(opening) ? opening : undefined;
  }
  if (!isObject(value) || value.ok === true || value.success === true) return undefined;
  const fields = Object.entries(value).map(([key, item]) => [snakeCase(key), item] as const);
  const status = fields.find(([key, item]) => STATUS_FIELD.test(key) && isFailedStatus(item));
  if (status) return textOf(status[1]);
  const bare = fields.every(
    ([key]) => /^(?:message|reason|detail|code|errors|data)$/.test(key) || DEED_FIELD.test(key),
  );
  return bare && saysNo(value) ? "said no" : undefined;
}

function isFailedStatus(value: Json): boolean {
  return (typeof value === "string" || typeof value === "number") && FAILED_STATUS.test(String(value));
}

function saysNo({ errors, data, ...rest }: JsonObject): boolean {
  if (Array.isArray(errors) && errors.length > 0 && !data) return true;
  const deeds = Object.entries(rest).filter(([key]) => DEED_FIELD.test(key));
  return deeds.length > 0 && deeds.every(([, done]) => done === false);
}
