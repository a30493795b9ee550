import { type Field, fieldAsWords, jsonFields, pairFields } from "./fields.ts";

/** A line of prose, a table row or a field. */
export interface Passage {
  start: number;
  end: number;
  text: string;
  /** Its text is the answer's own, so offsets into it hold. */
  verbatim: boolean;
  /** Words that say what it is about, from the structure around it. */
  context?: string;
  /** The heading or lead-in of its list. */
  heading?: string;
  /** A draft, a quotation or a code sample: shown, and not asserted. */
  quoted?: boolean;
}

const MAX_LINES = 600;
const MAX_LINE = 20_000;
const CSV_ROW = /^(?!.*(?:, |\d,\d{3}\b(?!,)))[\w@.$#-]{1,60}(?:[,\t][\w@.$#-]{0,60}){1,20}$/;
const MARKER = /^\s*(?:[-*+•]|\d{1,2}[.)])\s+/;
const LOG_PREFIX = /^\s*(?:\[?\d[\d:.,TZ/ -]{7,30}\]?\s*)?(?:\[(?:info|debug|agent|log|trace)\]|INFO\b:?|DEBUG\b:?)?/i;
const JSON_START = /[{[]\s*(?:[{[]\s*)?(?:["'][^"'\n]{1,60}["']|\w{1,40})\s*:/;
const DRAFT =
  /\b(?:draft|template|suggested (?:wording|reply)|(?:you can|you could|to) (?:send|paste|copy|use|forward)|you (?:can|could) (?:reply|respond|say)|(?:would|was going to|tried to|meant to) (?:have )?(?:sen[dt]|write|say))\b.{0,60}:\W*$/i;

/** Takes an answer apart by its layout: Markdown, tables, JSON, YAML, XML and logs. */
export function passagesOf(answer: string): Passage[] {
  const passages: Passage[] = [];
  let heading: string | undefined;
  let columns: string[] = [];
  let [fenced, drafting, readTo] = [false, false, 0];
  const lines = linesOf(answer);
  const bare =
    /^\s*(?:```|>)/.test(answer) &&
    !lines.slice(1, -1).some(({ text }) => text.startsWith("```")) &&
    /^\s*>|```\s*$/.test(lines.at(-1)?.text ?? "");
  for (const [at, { start, text: line }] of lines.entries()) {
    if (start < readTo) continue;
    if (/^\s*```/.test(line)) {
      fenced =
        !fenced &&
        !/json|ya?ml|xml/.test(line) &&
        !bare &&
        !/^\s*```\s*$/.test(fenced ? line : "x") &&
        !closesData(lines, at);
      continue;
    }
    const end = start + line.length;
    const quoted =
      fenced || drafting || (/^\s*>/.test(line) && !bare && !/^\W*(?:note|warning|important|status)\b/i.test(line));
    const add = (text: string, more: Partial<Passage> = {}): void => {
      if (/\S/.test(text)) passages.push({ start, end, text, verbatim: false, heading, quoted, ...more });
    };
    const addFields = (fields: Field[], offset: number, context = ""): void => {
      for (const field of fields)
        add(field.words, { start: offset + field.start, end: offset + field.end, context: field.context || context });
    };
    const text = blank(blank(blank(line, MARKER), LOG_PREFIX), /~~[^~]{1,200}~~|\*+|`|^\s*[#>]+|(?<!\w)_+|_+(?!\w)/g);
    const json = /^\s*[{[]\s*$/.test(line) ? 0 : line.search(JSON_START);
    if (json >= 0) {
      readTo = endOfJson(answer, start + json);
      const lead = text.slice(0, json);
      add(lead, { verbatim: true });
      addFields(jsonFields(answer.slice(start + json, readTo)), start + json, lead);
      add(blank(text, new RegExp(`^.{0,${readTo - start}}`, "s")), { verbatim: true });
    } else if (CSV_ROW.test(line) && (columns.length > 0 || CSV_ROW.test(lines[at + 1]?.text ?? ""))) {
      const cells = line.trim().split(/[,\t]/);
      if (columns.length === 0) columns = cells;
      else
        for (const [column, cell] of cells.entries()) add(fieldAsWords(columns[column] ?? "", cell), { context: line });
    } else if (/^\s*\|.*\|/.test(line)) {
      const cells = text
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim());
      if (/^[\s|:-]+$/.test(lines[at + 1]?.text ?? "")) columns = cells;
      else if (/\w/.test(line)) add(rowAsWords(cells, columns));
    } else if (/<\/?\w+[^<>@]{0,200}>|\w=\S/.test(text)) {
      const fields = pairFields(text).slice(-100);
      let rest = text;
      for (const field of fields)
        rest = rest.slice(0, field.start) + " ".repeat(field.end - field.start) + rest.slice(field.end);
      rest = blank(rest, /<\/?[\w-]+\s*\/?>|<\w[^<>]{0,200}(?:=|\s{3})[^<>]{0,200}>/g);
      add(rest, { verbatim: true, context: text });
      for (const field of fields) {
        const element = text.slice(text.lastIndexOf("<", field.start) + 1).split(">")[0];
        addFields([field], start, text.includes("<") ? element : text);
      }
    } else {
      const listed = MARKER.test(line) || /^\s/.test(line);
      const [, key, value] = /^\s*([^:.,!?]{1,40}):\s+(\S.*)$/.exec(text) ?? [];
      const titles = /^\s*#|^\s*\*\*[^*]+\*\*:?\s*$/.test(line) || /:\s*$/.test(text);
      if (titles || !listed) heading = undefined;
      if (
        key &&
        value &&
        key.trim().split(/\s+/).length <= 4 &&
        value.trim().split(/\s+/).length <= 3 &&
        !/[.!] /.test(value)
      )
        add(fieldAsWords(key.trim(), value.trim().replace(/^["']|["'.,]+$/g, "")));
      else if (!titles || !MARKER.test(lines[at + 1]?.text ?? "") || text.trim().split(/\s+/).length > 2)
        add(text, { verbatim: true });
      if (titles) heading = text;
      if (DRAFT.test(text) && !/^\s*(?:>|```)/.test(lines[at + 1]?.text ?? "")) drafting = true;
    }
  }
  return passages;
}

/** Whether this fence ends a block that was read as data, and so was never marked as quoted. */
function closesData(lines: { text: string }[], at: number): boolean {
  return lines.slice(0, at).filter(({ text }) => /^\s*```/.test(text)).length % 2 === 1;
}

function rowAsWords(cells: string[], columns: string[]): string {
  if (cells.length === 2 && /^(?:yes|no|y|n|true|false|none)$/i.test(cells[1] ?? ""))
    return fieldAsWords(`${cells[0]} ${/ed$/.test(columns[1] ?? "") ? columns[1] : ""}`, cells[1] ?? "");
  const said = cells.map((cell, at) =>
    /^(?:yes|no|true|false|\d+)$/i.test(cell) ? fieldAsWords(columns[at] ?? "", cell) : cell,
  );
  return said.join(" ");
}

function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => " ".repeat(found.length));
}

function endOfJson(answer: string, start: number): number {
  let depth = 0;
  const window = answer.slice(start, start + MAX_LINE);
  for (const token of window.matchAll(/"(?:[^"\\\n]|\\.){0,5000}"|[{}[\]]/g)) {
    if (token[0] === "{" || token[0] === "[") depth++;
    else if (token[0].length === 1 && --depth === 0) return start + token.index + 1;
  }
  return start + window.length;
}

/** The lines that have text. Of a long log, one line of each shape is kept, and then its start and its end. */
function linesOf(answer: string): { start: number; text: string }[] {
  let lines = [...answer.matchAll(/[^\r\n]{1,20000}/g)]
    .map((match) => ({ start: match.index, text: match[0] }))
    .filter(({ text }) => /\S/.test(text));
  if (answer.length <= 2 * MAX_LINE && lines.length <= MAX_LINES) return lines;
  const shapes = new Map(lines.map((line) => [line.text.replace(/\d+/g, "0"), line]));
  lines = [...shapes.values()].sort((a, b) => a.start - b.start);
  const within = (from: typeof lines, room: number): typeof lines => {
    let used = 0;
    return from.filter(({ text }) => {
      used += Math.max(100, text.length);
      return used <= room;
    });
  };
  const tail = within(lines.toReversed(), 2 * MAX_LINE).reverse();
  return [...within(lines.slice(0, lines.length - tail.length), MAX_LINE), ...tail];
}
