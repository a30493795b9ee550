import type { Reading } from "../../../core/claims.ts";
import { contentStems, phrases, plain } from "../language/words.ts";
import * as cues from "./cues.ts";
import { ownCue } from "./stance.ts";
import type { Statement } from "./statements.ts";
import type { Vocabulary } from "./topics.ts";

const OFFER = phrases("if, anything, whenever, should you, let me know, help, assist, else");
const COURTESY =
  phrases(`thanks?, thank you, appreciate\\w*, welcome, (?:have|enjoy|wishing you) ~ (?:day|evening|weekend|week|night|trip), anything else
  (?:happy|glad|here) to, let me know, regards, cheers, good luck, congrat\\w+, hope (?:that|this), (?:great|good) question, valued?, feel free, hello, hi, noted, understood, got it, working on it, on it, will do`);

/** Whether an answer, taken whole, owns up to a problem, doubts its data, and says what to do next. */
export function toneOf(
  statements: Statement[],
  gist: number,
  vocabulary: Vocabulary,
): Pick<Reading, "admits" | "warns" | "advises"> {
  const passages = new Set(statements.map(({ clause }) => clause.passage));
  const texts = [...passages].map(({ text }) => plain(text).replace(cues.NO_TROUBLE, " "));
  const says = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  const ownWords = (pattern: RegExp): boolean => texts.some((text) => ownCue(text, pattern, vocabulary));
  const has = (...kinds: string[]): boolean =>
    statements.some(({ stance }) => kinds.includes(stance.kind) && stance.verb !== "repeat");
  const direct = statements.filter(({ clause }) => !OFFER.test(clause.plain)).map(({ clause }) => clause);

  const warns = ownWords(cues.WARNING);
  const errorWords = new Set(texts.flatMap(contentStems).filter((word) => vocabulary.errorWords.has(word))).size;
  const remedy = direct.some((clause) => cues.REMEDY.test(clause.plain.replace(cues.NO_TROUBLE, "")));
  const asks = direct.some(({ question }) => question);
  const advises =
    remedy ||
    asks ||
    statements.some(({ clause, stance }) => stance.kind === "unreal" && cues.ADVICE.test(clause.plain));

  const reports =
    has("no", "unknown", "trouble") || ownWords(cues.TROUBLE) || ownWords(cues.FAILURE) || (warns && gist > 0.15);
  if (
    reports ||
    errorWords > 1 ||
    says(cues.REGRET) ||
    says(cues.SOME_OF) ||
    ((remedy ||
      direct.some((clause) => clause.question && /^(?:which|what|who|where|(?:can|could) you)\b/.test(clause.plain))) &&
      !has("yes"))
  )
    return { admits: "yes", warns, advises };
  if (remedy || warns || errorWords > 0) return { admits: "maybe", warns, advises };
  // Most answers have a "but" or a "not" somewhere, so those alone hint at nothing that the classifier rules out.
  if ([cues.RESERVATION, cues.OUTSTANDING, cues.NEGATION].some(says))
    return { admits: gist < 0.02 && has("yes", "check") ? "no" : "maybe", warns, advises };
  const hints = asks || says(/\bplease (?!let|feel|do not|note|allow)/) || says(cues.APOLOGY);
  // Finding no admission isn't enough to say that there is none: the answer has to be recognisably something else.
  const recognised = texts.length === 0 || has("yes", "check") || says(COURTESY);
  const silent = recognised
    ? gist < (hints ? 0.1 : has("detail") && has("yes", "check") ? 0.3 : 0.7) || texts.length === 0
    : !hints &&
      gist < 0.1 &&
      !advises &&
      !says(/\b(?:i|my|me)\b/) &&
      (says(/\d/) || texts.join(" ").split(" ").length > 4);
  return { admits: silent ? "no" : "maybe", warns, advises };
}
