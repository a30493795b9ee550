import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, visit, type YAMLMap } from "yaml";
import { clip } from "../core/text.ts";
import { type Item, listItem, MAX_DEPTH, MAX_VALUES, mapItem, membersOf, pathTo } from "./item.ts";
import type { Problems } from "./problems.ts";
import { lineFinder } from "./read-text.ts";
import { parseOneDocument, STAR, TOO_DEEP } from "./yaml-syntax.ts";

export const MAX_ALIASES = 1000;
const MAX_EXPANDED_CHARACTERS = 8 * 1024 * 1024;

/** YAML 1.2, with anchors and `<<` merges. */
export function parseYamlItem(text: string, problems: Problems): Item {
  const document = parseOneDocument(text, problems);
  if (!document?.contents) return { value: null, line: 1, path: "" };
  const lineAt = lineFinder(text);

  const anchors = new Map<string, ParsedNode>();
  const sources = new Map<ParsedNode, ParsedNode>();
  visit(document, {
    Node(_key, found, ancestors) {
      const node = found as ParsedNode;
      const place = { line: lineAt(node.range[0]) };
      if (ancestors.length > 2 * MAX_DEPTH + 2) problems.stop(place, TOO_DEEP);
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      sources.set(node, anchors.get(node.source) ?? problems.stop(place, `Nothing is named &${node.source}. ${STAR}`));
      if (sources.size > MAX_ALIASES) problems.stop(place, `There are more than ${MAX_ALIASES} aliases. Use fewer.`);
    },
  });

  let [values, characters] = [0, 0];
  const convert = (node: ParsedNode | null, path: string, line: number, depth: number): Item => {
    if (depth > MAX_DEPTH) problems.stop({ line }, TOO_DEEP);
    if (++values > MAX_VALUES || characters > MAX_EXPANDED_CHARACTERS) {
      const limit = `more than ${MAX_VALUES} values or 8 MiB`;
      problems.stop({ line }, `With its aliases expanded, the file holds ${limit}. Use fewer aliases, or less data.`);
    }
    const source = (node && sources.get(node)) ?? node;
    if (isMap(source)) return mapItem({ line, path }, entriesOf(source, path, depth));
    if (isSeq(source)) {
      if (source.flow && /\bfacts\b/.test(path) && source.items.some(splitsNumber)) {
        problems.add(
          { line, path },
          "A comma splits a number here into two items. Put the number in quotes, or a space after the comma.",
        );
      }
      const items = source.items.map((member, at) =>
        convert(member, pathTo(path, at), lineAt(member.range[0]), depth + 1),
      );
      return listItem({ line, path }, items);
    }
    if (!isScalar(source)) return { value: null, line, path };
    characters += source.source.length;
    const unquoted = source.type === "PLAIN" && !source.tag;
    return {
      value: source.value,
      line,
      path,
      ...(unquoted && { written: source.source, dropped: dropped(source, path) }),
    };
  };

  const entriesOf = (map: YAMLMap.Parsed, path: string, depth: number): Map<string, Item> => {
    const own = new Map<string, Item>();
    const merged: [string, Item][] = [];
    for (const { key, value } of map.items) {
      const line = lineAt(key.range[0]);
      const name = convert(key, path, line, depth + 1);
      if (name.entries || name.items) problems.stop(name, "A key must be text. Put a value with {{ }} in quotes.");
      const word = name.written ?? String(name.value);
      const item = convert(value, name.written === "<<" ? path : pathTo(path, word), line, depth + 1);
      const earlier = own.get(word);
      if (map.flow && value === null) {
        const remedy = "Put text or a number that holds a comma in quotes, and a space after each colon.";
        problems.add({ line, path }, `"${clip(word, 40)}" is read as a key with no value. ${remedy}`);
      } else if (earlier) problems.add(item, `This key is also on line ${earlier.line}. Keep one of the two.`);
      else if (name.written !== "<<") own.set(word, item);
      else {
        for (const base of membersOf(item)) {
          merged.unshift(...(base.entries ?? problems.stop(base, "Only a map can be merged with <<.")));
        }
      }
    }
    return new Map([...merged, ...own]);
  };

  const splitsNumber = ({ range }: ParsedNode): boolean => /^\d,\d{3}\b/.test(text.slice(range[1] - 1, range[1] + 5));

  /** In `task: Refund order #4471`, YAML takes `#4471` for a comment. */
  const dropped = ({ range, value, source }: Scalar.Parsed, path: string): string | undefined => {
    const comment = /^[ \t]*(#.*)/.exec(text.slice(range[1], range[1] + 200))?.[1]?.trimEnd();
    if (!comment || (typeof value !== "string" && source !== "")) return undefined;
    if (/(task|prompt|turns|conversation)(\[\d+\])?$/i.test(path))
      return /^#([^\s#]| \d)/.test(comment) ? comment : undefined;
    return (source === "" || source.includes(" ") ? /^#[^\s#]/ : /^#\d/).test(comment) ? comment : undefined;
  };

  return convert(document.contents, "", lineAt(document.contents.range[0]), 0);
}
