import { type Document, isScalar, Lexer, parseAllDocuments, type YAMLError } from "yaml";
import { clip } from "../core/text.ts";
import { MAX_DEPTH } from "./item.ts";
import type { Problems } from "./problems.ts";
import { lineFinder } from "./read-text.ts";

const QUOTE = "Put the whole value in quotes.";
const ALIGN = "Line up the keys of a map, and the dashes of a list, with spaces.";

const REMEDIES: Partial<Record<YAMLError["code"], string>> = {
  BAD_DQ_ESCAPE: "Use single quotes around text with backslashes.",
  BAD_INDENT: `${ALIGN} Close every bracket.`,
  BAD_SCALAR_START: QUOTE,
  BLOCK_AS_IMPLICIT_KEY: 'Put a value that holds ": " in quotes, and check the indentation of the next line.',
  MISSING_CHAR: `Close every quote and bracket, and put a space after each key's colon. ${ALIGN}`,
  MULTILINE_IMPLICIT_KEY: `Put a space after each key's colon. ${ALIGN}`,
  TAG_RESOLVE_FAILED: QUOTE,
  UNEXPECTED_TOKEN: `Put a value that starts with a quote or a bracket wholly in quotes. ${ALIGN}`,
};

export const TOO_DEEP = `The data is nested more than ${MAX_DEPTH} levels deep. Flatten it.`;
export const STAR = 'An unquoted * starts a YAML alias. Put a glob in quotes, as in "*".';

/** The file's one document, or undefined for an empty file. Throws at a syntax error. */
export function parseOneDocument(text: string, problems: Problems): Document.Parsed | undefined {
  const lineAt = lineFinder(text);
  refuseDeepNesting(text, (offset) => problems.stop({ line: lineAt(offset) }, TOO_DEEP));
  const options = { uniqueKeys: false, prettyErrors: false, schema: "core", logLevel: "silent" } as const;
  const documents = parseAllDocuments(text, options);
  const errors = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
  ]);

  // What follows a syntax error is mostly its echo, so only the first is given.
  const [first] = errors.sort((a, b) => a.pos[0] - b.pos[0]);
  if (first?.code === "RESOURCE_EXHAUSTION") problems.stop({ line: lineAt(first.pos[0]) }, TOO_DEEP);
  if (first) {
    const tab = errors.find(({ code }) => code === "TAB_AS_INDENT")?.pos[0] ?? -1;
    const odd = tab >= 0 ? tab : text.search(/^ *[\u00a0\u2000-\u200a\u3000]/m);
    const blank = tab >= 0 ? "a tab" : "a non-breaking or wide space";
    if (odd >= 0) problems.stop({ line: lineAt(odd) }, `This line is indented with ${blank}. Use ordinary spaces.`);
    const fake = text.search(/(:|^ *-)[\u00a0\u2000-\u200a\u3000]/m);
    if (fake >= 0)
      problems.stop(
        { line: lineAt(fake) },
        "A non-breaking or wide space follows the colon or dash. Use an ordinary space.",
      );
    const line = lineAt(Math.min(first.pos[0], text.trimEnd().length));
    const source = clip(text.split("\n")[line - 1] ?? "", 60);
    const remedy = /[:[,-]\s*\*/.test(source) ? STAR : (REMEDIES[first.code] ?? ALIGN);
    problems.stop({ line }, `This is not valid YAML (${clip(first.message, 100)}): ${source}. ${remedy}`);
  }

  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (second) {
    problems.stop({ line: lineAt(second.range[0]) }, "A second YAML document starts here. Give each its own file.");
  }
  return document;
}

/** The parser recurses, so runs of brackets and dashes are measured before it starts. */
function refuseDeepNesting(text: string, refuse: (offset: number) => never): void {
  if ((text.match(/[[{]|[-?] /g)?.length ?? 0) <= MAX_DEPTH) return;
  let [offset, brackets, dashes] = [0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") brackets++;
    else if (token === "]" || token === "}") brackets--;
    else if (token === "-" || token === "?") dashes++;
    else if (token === "\n") dashes = 0;
    if (brackets + dashes > MAX_DEPTH) refuse(offset);
    if (!["\x02", "\x18", "\x1f"].includes(token)) offset += token.length;
  }
}
