import { type Json, parseJson } from "./json.ts";

const PYTHON_TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b(?:True|False|None)\b/gs;
const PYTHON_WORDS: Record<string, string> = { True: "true", False: "false", None: "null" };

/** The OpenAI Agents SDK for Python shows the model a dict or a list as `str()` prints it. */
export function parsePython(text: string): Json | undefined {
  if (!/^[{[]/.test(text)) return undefined;
  const forJson = (part: string): string =>
    part === "\\'" ? "'" : part === '"' ? '\\"' : part.replace("\\x", "\\u00");
  return parseJson(
    text.replace(PYTHON_TOKEN, (token) => PYTHON_WORDS[token] ?? `"${token.slice(1, -1).replace(/\\.|"/gs, forJson)}"`),
  );
}
