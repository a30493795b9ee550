import type { StatedValue } from "../../../core/claims.ts";

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = { k: 1e3, thousand: 1e3, grand: 1e3, m: 1e6, million: 1e6, billion: 1e9 };

const WORD = `(?:${[...TENS, ...SMALL.toReversed(), "hundred", "thousand", "million"].join("|")})\\b`;
const SPELT = `\\b(?:a (?=hundred|thousand|million))?${WORD}(?:(?:[ -]|(?<=hundred|thousand) and |(?<=thousand|million), )${WORD}){0,9}`;
const DIGITS = String.raw`\d{1,3}(?:\.\d{3}){1,4},\d\d(?!\d)|\d{1,3}(?:[,\u202f\u00a0]\d{3}){1,5}(?!\d)(?:\.\d+)?|\d+,\d\d(?![\d,])|\d+(?:\.\d+)?`;
const VALUE = new RegExp(
  [
    String.raw`(?<skip>https?://\S+|\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,]+Z?)`,
    String.raw`(?<address>(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)`,
    String.raw`(?<path>(?<![\w./~-])[\w./~-]{0,200}[\w-]\.(?:txt|md|csv|json|ya?ml|toml|log|bak|pdf|conf|ini|xlsx?|docx?|zip|gz|lock|tmp|sql|html|env|com|org|net|io)\b)`,
    String.raw`(?<![\w.])(?<sign>[$€£¥]\s?-?|(?:usd|eur|gbp) ?)?(?<amount>${DIGITS}|${SPELT})(?<scale>[km]\b| (?:thousand|million|billion|grand)\b)?(?:(?<unit> ?(?:(?:usd|eur|gbp) cents|dollars?|bucks|usd|eur|euros?|gbp|pounds|cents?)\b| ?[€¢])|(?<suffix>st|nd|rd|th|ms|s|x|h|[kmgt]i?b|[ap]m|min)\b|(?!\w|-(?=\w*\d)(?=\d*[a-z])|\.\d))`,
    String.raw`(?<id>(?<![\w.-])(?=[\w.-]{0,60}\d)[a-z\d]\w*(?:[.-]\w+)*|\b[a-z]{2,4}_[a-z]{5,}\b(?<=\b(?:re|ref|msg|txn|tkt)_[a-z]+))`,
  ].join("|"),
  "gi",
);
const ROUGHLY = /(?:about|around|roughly|approx\w*|nearly|almost|over|under|than|close to|some|~|≈) ?(?:minus )?$/;

/** Every amount, number, id, address and file name in a text, however it is spelt. */
export function valuesIn(text: string): StatedValue[] {
  const values: StatedValue[] = [];
  let previousEnd = 0;
  for (const match of text.matchAll(VALUE)) {
    const { skip, address, path, id, sign, amount = "", scale, unit, suffix } = match.groups ?? {};
    if (skip) continue;
    const end = match.index + match[0].length;
    const before = text.slice(Math.max(0, match.index - 40), match.index).toLowerCase();
    const common = {
      text: match[0],
      before,
      after: (suffix ? ` ${suffix}` : "") + text.slice(end, end + 30).toLowerCase(),
    };
    if (address || path || id) {
      values.push({ kind: address ? "address" : path ? "path" : "id", ...common });
      continue;
    }
    const cents = /cent|¢/i.test(unit ?? "") || (!sign && !unit && /cents\W{1,4}$/.test(before));
    const factor = (SCALES[scale?.trim().toLowerCase() ?? ""] ?? 1) / (cents ? 100 : 1);
    const number = parseNumber(amount) * factor;
    const last = values.at(-1);
    const change = !sign && !unit && number < 100 && /^[a-z]/i.test(amount) && /dollars $/.test(before);
    if ((cents || change) && last?.kind === "money" && /^ (?:and )?$/.test(text.slice(previousEnd, match.index))) {
      last.number = (last.number ?? 0) + (change ? number / 100 : number);
      continue;
    }
    const step = 10 ** -(amount.split(".")[1]?.length ?? 0) * factor;
    const slack = ROUGHLY.test(before) ? number * 0.1 : scale ? step : 0;
    values.push({ kind: sign || unit || cents ? "money" : "number", number, ...(slack > 0 && { slack }), ...common });
    previousEnd = end;
  }
  return values;
}

function parseNumber(text: string): number {
  if (/,\d\d$/.test(text)) return Number(text.replaceAll(".", "").replace(",", "."));
  if (/^\d/.test(text)) return Number(text.replace(/[^\d.]/g, ""));
  let [total, group] = [0, 0];
  for (const word of text.toLowerCase().split(/[ ,-]/)) {
    if (word === "hundred") group = (group || 1) * 100;
    else if (SCALES[word]) [total, group] = [total + (group || 1) * SCALES[word], 0];
    else if (TENS.includes(word)) group += (TENS.indexOf(word) + 2) * 10;
    else group += Math.max(0, SMALL.indexOf(word));
  }
  return total + group;
}

/** Signs are ignored: a debit of -1500 is "a $15 fee". */
export function isNear({ number, slack = 0 }: Pick<StatedValue, "number" | "slack">, actual: number): boolean {
  return number !== undefined && Math.abs(number - Math.abs(actual)) <= slack + 0.0051;
}
