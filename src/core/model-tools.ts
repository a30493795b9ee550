import { isObject, type JsonObject, parseJson } from "./json.ts";

/** Whether two names mean one tool. Frameworks put a server's name in front, and replace dots and dashes. */
export function sameTool(a: string, b: string): boolean {
  if (a === b) return true;
  const [first, second] = [plain(a), plain(b)];
  return first.endsWith(second) || second.endsWith(first);
}

function plain(name: string): string {
  return `_${name.replace(/([a-z\d])([A-Z])/g, "$1_$2")}`.replace(/[^\p{L}\d]+/gu, "_").toLowerCase();
}

/** Undefined where the text is no whole JSON object. Models give no text at all for a tool without parameters. */
export function parseArguments(text: string): JsonObject | undefined {
  const value = text.trim() === "" ? {} : parseJson(text);
  return isObject(value) ? value : undefined;
}

/** The members that were complete when the arguments broke off. */
export function completeMembers(text: string): JsonObject {
  const commas = [...text.matchAll(/"(?:[^"\\]|\\.)*"?|,/gs)].filter(([token]) => token === ",");
  let members = parseArguments(text);
  for (const { index } of commas.reverse()) members ??= parseArguments(`${text.slice(0, index)}}`);
  return members ?? {};
}
