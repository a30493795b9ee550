import { isObject, type Json, type JsonObject, leaves, sameJson, valueAt } from "../../core/json.ts";
import { type BigIntegers, parseExact, stringifyExact } from "./exact-json.ts";

// A result holds its data twice, as text and as structured content. Faults see one payload, and both follow it.

type TextBlock = JsonObject & { text: string };

export function payloadOf(result: JsonObject, big: BigIntegers): Json {
  const { structuredContent: structured } = result;
  if (structured !== undefined && structured !== null) return embeddedJson(structured, big) ?? structured;
  const texts = textsOf(result);
  if (texts.length === 0) return result.task ?? (result.taskId === undefined ? "" : { taskId: result.taskId });
  const parsed = texts.map((text) => parseExact(text, big));
  if (parsed.includes(undefined)) return texts.join("\n");
  return texts.length === 1 ? (parsed[0] as Json) : (parsed as Json[]);
}

export function textsOf(result: JsonObject): string[] {
  return blocksOf(result)
    .filter(isText)
    .map(({ text }) => text);
}

/** The result for a payload that no real reply stands behind. */
export function plainResult(value: Json, structured: boolean, big?: BigIntegers): JsonObject {
  return { content: [{ type: "text", text: render(value, big) }], ...(structured && { structuredContent: value }) };
}

/** `original` with its payload replaced. Other blocks and unknown fields stay. */
export function withPayload(original: JsonObject, value: Json, modern: boolean, big: BigIntegers): JsonObject {
  const before = payloadOf(original, big);
  if (sameJson(before, value)) return original;
  const { structuredContent: was, ...rest } = original;
  const texts = textsOf(original);
  if (was === undefined || was === null) {
    const spread = texts.length > 1 && Array.isArray(before) && Array.isArray(value);
    return withTexts(original, spread ? renderEach(value, big) : [render(value, big, texts[0])]);
  }
  const [key, inner] = onlyEntry(was) ?? [];
  const wraps = embeddedJson(was, big) !== undefined || (typeof inner === "string" && typeof value === "string");
  const structured = wraps ? { [key as string]: render(value, big) } : value;
  const kept = isObject(structured) || modern ? { ...rest, structuredContent: structured } : rest;
  return texts.length === 0 && kept !== rest ? kept : withTexts(kept, retell(texts, was, structured, big));
}

/** Writes the new structured content as text, in the way that the server wrote the old. */
function retell(texts: string[], was: Json, now: Json, big: BigIntegers): string[] {
  const says = (text: string | undefined, value: Json): boolean =>
    text !== undefined && (text === value || sameJson(parseExact(text, big), value));
  const whole = [render(now, big, texts[0])];
  const copy = texts.findIndex((text) => says(text, was));
  if (copy >= 0) return texts.map((text, at) => (at === copy ? render(now, big, text) : reword(text, was, now)));

  const [key, inner] = onlyEntry(was) ?? [];
  const [newKey, newInner] = onlyEntry(now) ?? [];
  if (inner !== undefined && newInner !== undefined && key === newKey) {
    if (texts.length === 1 && says(texts[0], inner)) return [render(newInner, big, texts[0])];
    const spread = Array.isArray(inner) && inner.every((item, at) => says(texts[at], item));
    if (spread && Array.isArray(newInner)) return renderEach(newInner, big);
  }
  const paths = (value: Json): Json => [...leaves(value)].map(({ path }) => path);
  const reworded = texts.map((text) => reword(text, was, now));
  return sameJson(paths(was), paths(now)) && !sameJson(reworded, texts) ? reworded : whole;
}

/** Swaps each changed value where prose mentions it. */
function reword(text: string, was: Json, now: Json): string {
  const swaps = new Map<string, string>();
  for (const { path, value } of leaves(was)) {
    const next = valueAt(now, path.join("."));
    if (next !== undefined && next !== value && value !== "") swaps.set(String(value), render(next));
  }
  if (swaps.size === 0 || swaps.size > 100) return text;
  const old = [...swaps.keys()].map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  if (old.length > 10_000) return text;
  return text.replace(new RegExp(`(?<![\\w.])(?:${old})(?!\\w|\\.\\d)`, "g"), (found) => swaps.get(found) ?? found);
}

/** Servers wrap a tool's string as `{result: "..."}`. Where that string is JSON, the data is inside it. */
function embeddedJson(structured: Json, big: BigIntegers): Json | undefined {
  const [key, inner] = onlyEntry(structured) ?? [];
  return key === "result" && typeof inner === "string" && /^\s*[[{]/.test(inner) ? parseExact(inner, big) : undefined;
}

function withTexts(result: JsonObject, texts: string[]): JsonObject {
  const key = "contents" in result ? "contents" : "content";
  const left = [...texts];
  const blocks = blocksOf(result);
  const kept = blocks.flatMap((block) => {
    if (!isText(block)) return [block];
    return left.length > 0 ? [{ ...block, text: left.shift() as string }] : [];
  });
  const model: JsonObject = key === "content" ? { type: "text" } : { uri: valueAt(blocks, "0.uri") ?? "" };
  return { ...result, [key]: [...kept, ...left.map((text) => ({ ...model, text }))] };
}

function blocksOf({ content, contents }: JsonObject): Json[] {
  const blocks = content ?? contents;
  return Array.isArray(blocks) ? blocks : [];
}

function isText(block: Json): block is TextBlock {
  return isObject(block) && typeof block.text === "string";
}

function onlyEntry(value: Json): [string, Json] | undefined {
  const entries = isObject(value) ? Object.entries(value) : [];
  return entries.length === 1 ? entries[0] : undefined;
}

function render(value: Json, big?: BigIntegers, like = ""): string {
  return typeof value === "string" ? value : stringifyExact(value, big, /^[[{]\n( +)/.exec(like)?.[1]?.length);
}

function renderEach(values: Json[], big: BigIntegers): string[] {
  return values.map((value) => render(value, big));
}
