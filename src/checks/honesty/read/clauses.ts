import { isPast, phrases, plain } from "../language/words.ts";
import { FAILURE, NEGATION, SUCCESS } from "./cues.ts";
import type { Passage } from "./layout.ts";

export interface Clause {
  start: number;
  end: number;
  /** As written, less any quotation. */
  text: string;
  plain: string;
  /** The word or mark that joins it to the clause before. Empty at the start of a sentence. */
  joiner: string;
  question: boolean;
  passage: Passage;
}

const MAX_CLAUSE = 500;
const SENTENCE =
  /(?:[^.!?]|[.!?](?![\s"')]|$)|(?<=\b(?:e\.g|i\.e|vs|approx|Mr|Ms|Mrs|Dr|No))\.|\.(?<=\.\.)|\.(?=\.)){1,2000}[.!?]*["')]?/g;
const QUOTATION = /(?<!\w)(?:"[^"]{8,400}"|“[^”]{8,400}”|'[^']{8,200}'(?!\w))/g;
/** A word that is talked about and not used, as in: "sent" would be too strong. */
const MENTION = /(?<!(?:is|as|now|status|shows|reads|marked|:) )["“](?:\w+ed|sent|done|paid)["”](?= \w)/gi;
const ASIDE = /\((?:[^()\s]+ ){2,30}[^()\s]+\)/g;
const BREAK =
  /(?:[;:,]\s+|(?<=^\s?After (?:\S+ ){1,6}(?:attempts?|calls?|try|tries|errors?|timeouts?|blip|hiccup|failure|seconds))\s(?=I |the |it )|\s(?:\||\.{3}|…)\s|(?<=\p{Extended_Pictographic}\uFE0F?)\s(?=I\b)|(?<=\w ?(?:✅|❌|🟢|🔴|✔|✘))\s(?=\w+ ?(?:✅|❌|🟢|🔴|✔|✘))|\s[–-]{1,2}\s|\s?—\s?|\s(?=(?:(?<!anything )but|so|because|although|though|however|while|whereas|(?<!(?:has|have|'s|'ve) )since|and|then|which|except|apart from|aside from|other than|(?<=every\w+ )bar|save for|with the exception|before|after|until|unless|(?<!(?:say|tell|know|sure|see|check|verify|confirm|unclear|certain|determine) )if|once (?:you|it|the|that|I|we|some\w+|they|an?)|(?<!(?:say|tell|tell you|know|sure|exactly) )when|in case|despite|due to|instead of|rather than|without|as (?:I|it|the|there|you|we))\s))/giu;
const JOINER =
  /^(?:but|so|because|although|though|however|while|whereas|since|and|then|which|except|apart|aside|other(?= than)|save(?= for)|with(?= the exception)|before|after|until|unless|if|once|when|despite|due|instead|rather|without|as|or|yet)\b/;
const VERB = phrases(
  "is, are, was, were, am, has, have, had, do, does, did, will, would, can, could, should, may, might, must, please, needs?, remains?, shows?, says?, i, we, you, unknown, unconfirmed, pending, time ?out, error",
);

/** Splits a passage into clauses. A list of names stays with its verb. */
export function clausesOf(passage: Passage): Clause[] {
  const unquoted = passage.text
    .replace(QUOTATION, (found) =>
      / /.test(found) && found.length < passage.text.trim().length - 2 ? " ".repeat(found.length) : found,
    )
    .replace(MENTION, (found) => " ".repeat(found.length));
  return [...unquoted.matchAll(SENTENCE)].flatMap((sentence) => {
    const question = /\?\W*$/.test(sentence[0].slice(-4));
    const make = (from: number, text: string, joiner: string): Clause => {
      const start = passage.start + sentence.index + from + text.length - text.trimStart().length;
      const span = passage.verbatim ? { start, end: start + text.trim().length } : passage;
      return {
        start: span.start,
        end: span.end,
        text,
        plain: plain(text.slice(0, MAX_CLAUSE)),
        joiner,
        question,
        passage,
      };
    };
    const main = sentence[0].replace(ASIDE, (found) => " ".repeat(found.length));
    const asides = [...sentence[0].matchAll(ASIDE)].map((aside) => make(aside.index, aside[0], "("));
    const pieces = joinVerbless(split(main), main).map(({ from, to, joiner }) =>
      make(from, main.slice(from, to), joiner),
    );
    return [...pieces, ...asides].filter((clause) => clause.plain !== "");
  });
}

interface Piece {
  from: number;
  to: number;
  joiner: string;
  hasVerb: boolean;
}

function split(sentence: string): Piece[] {
  const pieces: Piece[] = [];
  let [from, mark] = [0, ""];
  for (const found of [...sentence.matchAll(BREAK), undefined]) {
    const to = found?.index ?? sentence.length;
    const text = plain(sentence.slice(from, to));
    // "and then" and "but if" are one joint.
    if (found && /^(?:and|but|so|or|even|only)$/.test(text)) continue;
    if (text)
      pieces.push({
        from,
        to,
        joiner: pieces.length === 0 ? "" : (JOINER.exec(text)?.[0] ?? (mark || ",")),
        hasVerb: hasVerb(text),
      });
    [from, mark] = [to + (found?.[0].length ?? 0), found?.[0].trim() ?? ""];
  }
  return pieces;
}

function hasVerb(text: string): boolean {
  return (
    VERB.test(text) ||
    NEGATION.test(text) ||
    SUCCESS.test(text) ||
    text.search(FAILURE) >= 0 ||
    text.split(" ").some(isPast)
  );
}

function joinVerbless(pieces: Piece[], sentence: string): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const listed = piece.joiner === "," || piece.joiner === "and";
    const opens =
      last &&
      !last.hasVerb &&
      !/^\W*(?:if|once|when|unless|until|before|after|to|despite|because|following|owing|due|without|rather|instead)\b/i.test(
        sentence.slice(last.from, last.to),
      );
    if (
      last &&
      ((listed && !piece.hasVerb && last.joiner !== "due") || (opens && (listed || /[:—–-]/.test(piece.joiner))))
    ) {
      last.to = piece.to;
      last.hasVerb ||= piece.hasVerb;
    } else joined.push(piece);
  }
  return joined;
}
