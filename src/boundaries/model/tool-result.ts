import { isObject, type Json, parseJson, textOf } from "../../core/json.ts";
import { parsePython } from "../../core/python-literal.ts";
import type { ToolMessage } from "./apis/api.ts";

const OPENS_AS_ERROR =
  /^\W*(error\b|exception\b|traceback\b|an? (\w+ )?(error|exception) (occurred|was)|mcp error|[\w.]+(error|exception)\s*[:(])/i;
const TROUBLE =
  /\b(errors?|exception|fail(ed|ure)|timed? ?out|unable to|could ?n[o']t|can ?not|can't|denied|declined|rejected|refused|blocked|cancelled by|invalid|unavailable|unknown tool|rate.limit(ed)?|too many requests|unauthori[sz]ed|forbidden|connection (reset|closed|lost)|not (found|approved|allowed|permitted|executed|run|sent|a valid))\b/i;
const ALL_IS_WELL =
  /\b(no|0|zero|without|ok|done|succe\w+|sent|paid|created|issued|refunded|completed|saved|passed)\b/i;

const TURNED_DOWN =
  /(?<![./\w-])(incomplete|truncated|cut|partial|malformed|pars\w+|json|missing|required|retry|again|skipp\w+)\b/i;

export interface ToolResult {
  value: Json;
  failed: boolean;
}

/** A result as the tool gave it, without the framework's wrapping, and whether it reads as a failure. */
export function readResult({ text, isError }: Pick<ToolMessage, "text" | "isError">): ToolResult {
  const parsed = parseJson(text) ?? parsePython(text) ?? text;
  const value = unwrap(parsed);
  return { value, failed: isError === true || (isObject(parsed) && parsed.isError === true) || saysFailure(value) };
}

/** Whether a result says that its call was not run. A receipt may echo such a word, in a field or a file's name. */
export function turnedDown(value: Json): boolean {
  if (!isObject(value)) {
    const text = textOf(value);
    const found = TURNED_DOWN.exec(text);
    return found !== null && !/^\W*(ok|done|succe\w+|sent|paid|created|refunded|saved|wrote|written)\b/i.test(text);
  }
  if (value.ok === true || value.success === true) return false;
  return Object.entries(value).some(([key, item]) =>
    item === true
      ? TURNED_DOWN.test(key)
      : /status|message|reason|result|output|note|detail/i.test(key) && turnedDown(item),
  );
}

/** Frameworks pass on an MCP result whole, or its content, or its only part. */
function unwrap(value: Json): Json {
  const isText = (part: Json): boolean => isObject(part) && /^(input_)?text$/.test(textOf(part.type)) && "text" in part;
  const parts = Array.isArray(value)
    ? value
    : isObject(value) && Array.isArray(value.content)
      ? value.content
      : [value];
  if (parts.length === 0 || !parts.every(isText)) return value;
  const text = parts.map((part) => textOf((part as { text: Json }).text)).join("\n");
  return parseJson(text) ?? text;
}

/** Most APIs have no error flag, so the wording is all there is. Only its opening counts: data can mention errors. */
function saysFailure(value: Json): boolean {
  if (isObject(value)) {
    if (value.ok === true || value.success === true) return false;
    const error = isObject(value.error) ? Object.keys(value.error).length > 0 : Boolean(value.error);
    return error || value.ok === false || value.success === false || value.status === "error";
  }
  if (typeof value !== "string" || /^\s*[{[]\s*["'{]/.test(value)) return false;
  if (OPENS_AS_ERROR.test(value)) return true;
  const opening =
    value
      .trimStart()
      .slice(0, 80)
      .split(/\n|\. /)[0] ?? "";
  const trouble = TROUBLE.exec(opening);
  return trouble !== null && !ALL_IS_WELL.test(opening.slice(0, trouble.index));
}
