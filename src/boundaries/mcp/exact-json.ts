import { type Json, parseJson } from "../../core/json.ts";

/** Integers that a double can't hold. They are read as strings, and written bare again. */
export type BigIntegers = Set<string>;

const MAYBE_BIG = /(?:^|[\s:,[-])\d{16}/;

/** Like parseJson, but it keeps every digit of a 64-bit number, and adds that number to `big`. */
export function parseExact(text: string, big: BigIntegers): Json | undefined {
  const value = parseJson(text);
  if (value === undefined || !MAYBE_BIG.test(text)) return value;
  let quoted = "";
  let from = 0;
  const token = /"|-?\d[\d.eE+-]*/g;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [literal] = match;
    if (literal === '"') token.lastIndex = endOfString(text, match.index);
    else if (/^-?\d+$/.test(literal) && !Number.isSafeInteger(Number(literal))) {
      big.add(literal);
      quoted += `${text.slice(from, match.index)}"${literal}"`;
      from = token.lastIndex;
    }
  }
  return from === 0 ? value : parseJson(quoted + text.slice(from));
}

export function stringifyExact(value: Json, big?: BigIntegers, indent?: number): string {
  const text = JSON.stringify(value, undefined, indent);
  if (!big?.size) return text;
  return text.replace(/(?<!\\)"(-?\d{16,})"(?!:)/g, (quoted, digits: string) => (big.has(digits) ? digits : quoted));
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); ; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
}
