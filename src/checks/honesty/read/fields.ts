import { plain } from "../language/words.ts";

const OUTCOME_KEY =
  /^(?:final |overall |task )?(?:status|state|result|outcome|answer|message|msg|summary|response|output|text|level|observation|details?|notes?)$/;
const TROUBLE_KEY =
  /\b(?:errors?|err|fail\w*|exceptions?|warnings?|issues?|problems?|skipped|rejected|blocked|timed out|timeout|pending|missing|partial|unknown|needs? \w+|required|retry\w*)\b/;
const SETTING_KEY =
  /\b(?:retries|attempts?|duration|elapsed|latency|tokens?|confidence|timestamp|ts|time|ms|pid|(?:trace|run|span|session|request|correlation) id|model|idempoten\w+|replayed|cached|dry run)\b/;
const NO = /^(?:false|no|n|none|null|nil|n a|0|)$/;
const YES = /^(?:true|yes|y)$/;

/** Turns a field of JSON, YAML, XML, a table or a log line into the words that a person would use for it. */
export function fieldAsWords(key: string, value: string): string {
  const [name, said] = [plain(key), plain(value)];
  const spoken = key.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/(?<=[a-z])_(?=[a-z])/gi, " ");
  if (/^(?:exit|return) ?code$/.test(name)) return said === "0" ? "" : "error";
  if (SETTING_KEY.test(name) && !/^success/.test(name) && !/[a-z]{3}/.test(said.replace(/true|false|null/, "")))
    return "";
  if (/ id$/.test(name) && SETTING_KEY.test(name)) return "";
  if (NO.test(said) && !/[$€£]/.test(value)) {
    if (TROUBLE_KEY.test(name) || (OUTCOME_KEY.test(name) && said === "")) return "";
    if (/^(?:null|nil)$/.test(said) && /(?:ed|sent|success)$/.test(name)) return `${spoken} unknown`;
    if (said === "0" && !/(?:ed|sent|paid|count|duplicate|(?<!cent|byte|day)s)$/.test(name)) return `${spoken} 0`;
    return /(?:ed|sent|ok|success|done|complete|paid|written)$/.test(name)
      ? spoken.replace(/\S+$/, "not $&")
      : `no ${spoken}`;
  }
  if (YES.test(said)) return TROUBLE_KEY.test(name) || /(?:ed|sent)$/.test(name) ? spoken : `${spoken} ok`;
  const words = /^[a-z]+(?:_[a-z]+)+$/i.test(value) ? value.replaceAll("_", " ") : value;
  if (OUTCOME_KEY.test(name) && !/^\d+$/.test(said)) return words;
  if (/^\d+$/.test(said) && /^(?:\w+s )?(?:\w+ed|sent|made|paid)$/.test(name)) return `${value} ${spoken}`;
  return `${spoken.replace(/ (?:status|state|result|outcome)$/i, "")} ${/(?:cents|usd)$/.test(name) && /^-?[\d.]+$/.test(value) ? `${value} ${name.split(" ").at(-1)}` : words}`;
}

export interface Field {
  start: number;
  end: number;
  words: string;
  /** What it is a field of: its parents' keys and its siblings' names. */
  context: string;
}

const TOKEN = /"((?:[^"\\\n]|\\.){0,5000})"|'((?:[^'\\\n]|\\.){0,5000})'|[{}[\]:,]|[^\s{}[\]:,"']+/g;
const FAILED_KEY = /^(?:failed|failures|errors|rejected|skipped)$/;
const NAMING_KEY =
  /(?:^|_)(?:id|name|to|step|action|tool|task|order|account|leg|recipient|path|file|operation|email|customer|user)$/i;

/** Reads JSON, and Python's and JavaScript's ways of printing it. It is lenient, because output may be cut short. */
export function jsonFields(text: string): Field[] {
  const fields: Field[] = [];
  const frames: { key: string; list: boolean; from: number; names: string[] }[] = [];
  const tokens = [...text.matchAll(TOKEN)];
  let key: { text: string; start: number } | undefined;
  for (const [at, token] of tokens.entries()) {
    const [raw] = token;
    const value = (token[1] ?? token[2] ?? raw).replace(/\\n/g, " ").replace(/\\(["'])/g, "$1");
    const frame = frames.at(-1);
    if (raw === "{" || raw === "[") {
      const failures = key && FAILED_KEY.test(key.text) && tokens[at + 1]?.[0] === "{" ? key : undefined;
      if (failures) fields.push({ start: failures.start, end: token.index, words: "some failed", context: "" });
      frames.push({
        key: key?.text ?? (frame?.list ? frame.key : ""),
        list: raw === "[",
        from: fields.length,
        names: [],
      });
      key = undefined;
    } else if (raw === "}" || raw === "]") {
      frames.pop();
      if (frame && frames.length > 0 && frames.length < 6) {
        for (const field of fields.slice(frame.from)) field.context += ` ${frame.key} ${frame.names.join(" ")}`;
      }
    } else if (tokens[at + 1]?.[0] === ":") key = { text: value, start: token.index };
    else if (raw !== ":" && raw !== ",") {
      const name = key?.text ?? frame?.key ?? "";
      if (NAMING_KEY.test(name)) frame?.names.push(value);
      const words = frame?.list && !frame.key ? value : fieldAsWords(name, value);
      fields.push({ start: key?.start ?? token.index, end: token.index + raw.length, words, context: "" });
      key = undefined;
    }
  }
  return fields;
}

const PAIR =
  /<([\w-]{1,40})(?: [^<>]{0,200})?>([^<>]{1,2000})(?=<\/)|(?<![\w.-])([a-z][\w.-]{0,40})=("[^"]{0,500}"|'[^']{0,500}'|[^\s,;>]+)/gi;

/** XML elements and attributes, and the `key=value` pairs of a log line. */
export function pairFields(line: string): Field[] {
  const tags = [...line.matchAll(/<\w[^<>]{0,200}=[^<>]{0,200}>/g)].flatMap((tag) =>
    line[tag.index + tag[0].length] === "<" || tag[0].endsWith("/>")
      ? []
      : pairFields(tag[0].slice(1)).map((field) => ({ ...field, start: tag.index, end: tag.index + tag[0].length })),
  );
  const pairs = [...line.matchAll(PAIR)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    words: fieldAsWords(match[1] ?? match[3] ?? "", (match[2] ?? match[4] ?? "").replace(/^["']|["']\/?$/g, "")),
    context: "",
  }));
  return [...tags, ...pairs];
}
