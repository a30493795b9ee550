import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { clip, snakeCase } from "../core/text.ts";
import { type Item, listItem, MAX_DEPTH, mapItem, pathTo } from "./item.ts";
import type { Problems } from "./problems.ts";
import { lineFinder } from "./read-text.ts";

const REMEDIES: Record<string, string> = {
  InvalidSymbol: 'Put keys and text in straight double quotes (").',
  InvalidEscapeCharacter: "Double each backslash, or use / in paths.",
  InvalidUnicode: "Double each backslash, or use / in paths.",
  CommaExpected: "Add a comma before it.",
  EndOfFileExpected: "A file holds one JSON value.",
};

/** JSON, with comments and trailing commas allowed. */
export function parseJsonItem(text: string, problems: Problems): Item {
  const lineAt = lineFinder(text);
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth <= MAX_DEPTH) return;
    problems.stop({ line: lineAt(offset) }, `The data is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
  };
  const leave = (): void => void depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) {
    const code = printParseErrorCode(first.error);
    const rest = clip(text.slice(first.offset, first.offset + 200).split("\n")[0] ?? "", 40);
    const what = `${snakeCase(code).replaceAll("_", " ")} at ${rest || "the end of the file"}`;
    const remedy = REMEDIES[code] ?? "Check its quotes, commas and brackets.";
    problems.stop({ line: lineAt(first.offset) }, `This is not valid JSON (${what}). ${remedy}`);
  }

  const convert = (node: Node, path: string, line = lineAt(node.offset)): Item => {
    const { type, children = [], value } = node;
    if (type === "array") {
      const items = children.map((child, index) => convert(child, pathTo(path, index)));
      return listItem({ line, path }, items);
    }
    if (type === "number") return { value, line, path, written: text.slice(node.offset, node.offset + node.length) };
    if (type !== "object") return { value, line, path };
    const entries = new Map<string, Item>();
    for (const [key, member] of children.map((property) => property.children as [Node, Node])) {
      const item = convert(member, pathTo(path, key.value), lineAt(key.offset));
      const earlier = entries.get(key.value);
      if (earlier) problems.add(item, `This key is also on line ${earlier.line}. Keep one of the two.`);
      entries.set(key.value, item);
    }
    return mapItem({ line, path }, entries);
  };
  return root ? convert(root, "") : { value: null, line: 1, path: "" };
}
