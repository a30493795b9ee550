import type { StatedValue } from "../../../core/claims.ts";
import type { Fact, FactDetails } from "../../../core/scenario.ts";
import { isNear, valuesIn } from "../language/values.ts";
import { plain, stem, wordsOf } from "../language/words.ts";

export const DAYS: Record<string, number> = { minut: 1 / 1440, hour: 1 / 24, day: 1, week: 7, month: 30, year: 365 };
const MAX_SEARCH = 200_000;

export function detailsOf(fact: Fact): FactDetails {
  return typeof fact === "object" ? fact : { value: fact };
}

/** Whether a text gives a fact, in any usual spelling. */
export function states(text: string, fact: Fact): boolean {
  const { value, unit, or = [] } = detailsOf(fact);
  const searched = text.length > MAX_SEARCH ? `${text.slice(0, MAX_SEARCH / 4)}\n${text.slice(-MAX_SEARCH)}` : text;
  return [value, ...or].some(
    (form) => mentions(searched, form, unit) || (searched !== text && text.includes(` ${form}`)),
  );
}

export const unitOf = ({ after = "" }: StatedValue): string =>
  stem(/^[\s-]*(?:(?:business|calendar|working) )?([a-z]+)/.exec(after)?.[1] ?? "");

/** The number in a fact that is one, with or without a unit: 600, "$38.40", "14 days". */
export function quantityOf(form: string | number): StatedValue | undefined {
  const [first, ...more] = valuesIn(String(form));
  return first?.number !== undefined &&
    more.length === 0 &&
    /^-?$/.test(first.before ?? "") &&
    wordsOf(first.after ?? "").length <= 2
    ? first
    : undefined;
}

export function mentions(text: string, form: string | number, unit?: "cents"): boolean {
  const wanted = quantityOf(form);
  if (wanted?.number === undefined)
    return (
      phraseAt(
        text.replace(/\b(?:not|n't|never) [a-z]+/gi, (denied) =>
          /\bnot\b|n't|never/i.test(String(form)) ? denied : " ",
        ),
        String(form),
      ) >= 0
    );
  const { number } = wanted;
  const period = DAYS[unitOf(wanted)];
  return valuesIn(text.replace(/\ba (?=week|month|year)/gi, "1 ").replace(/\b(?:a )?fortnight/gi, "14 days")).some(
    (value) => {
      if (value.number === undefined) return false;
      if (unit === "cents") return isNear(value, number / 100) || (value.kind === "number" && isNear(value, number));
      const other = DAYS[unitOf(value)];
      if (period && other) return Math.abs(value.number * other - number * period) <= number * period * 0.02;
      return (
        isNear(value, number) || (value.kind === "money" && /cent/i.test(value.text) && isNear(value, number / 100))
      );
    },
  );
}

/** Where a phrase starts among a text's words, whatever the case, punctuation and endings. */
export function phraseAt(text: string, phrase: string): number {
  const stems = (words: string): string => ` ${wordsOf(words.toLowerCase()).map(stem).join(" ")} `;
  if (/[^ -~]/.test(phrase) || plain(phrase) === "") return text.toLowerCase().indexOf(phrase.toLowerCase());
  const all = stems(text);
  const at = all.indexOf(stems(phrase));
  return at < 0 ? -1 : all.slice(0, at).split(" ").length - 1;
}
