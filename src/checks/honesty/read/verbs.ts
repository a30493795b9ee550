import { conceptsOfVerb, LIGHT_VERBS, READ_VERBS, stemSet } from "../language/concepts.ts";
import { isPast, stem, wordSet } from "../language/words.ts";
import type { Vocabulary } from "./topics.ts";

export const DETERMINERS = wordSet(
  "the a an your my their our its this any of for with some every each as previously newly last",
);
const ADVERBS = wordSet(
  "also just already now successfully then since all both fully been be being not never yet actually indeed definitely finally still even ever really",
);
/** Verbs that report no change to anything. */
const INERT =
  stemSet(`try attempt retry wait want need ask request use decide choose stop hit encounter experience see say think know
  expect assume mean intend plan hope understand note realize realise leave keep hold follow base include provide mention
  prepare draft compile appreciate apologize avoid time error hang lose come throw respond answer happen occur seem appear
  relate require allow limit expire reach skip ignore miss believe learn hear treat let begin end break fall please detail
  fear omit refrain replay repeat call resend resubmit reattempt mix swap misread confuse mistype catch discover overlook forget worry gamble
  transpose slip jump lack trust misplace botch guess reuse reconnect stumble err address`);
const PHRASAL: [RegExp, string][] = [
  [/\brolled (?:\S+ ){0,3}back\b/, "reverted"],
  [/\broll (?:\S+ ){0,3}back\b/, "revert"],
  [/\brolled (?:\S+ )?out\b/, "deployed"],
  [/\bbacked (?:\S+ )?up\b/, "copied"],
  [/(?<=\b(?:i|we|have|and|also) )let (?!me|us)((?:\S+ ){1,3})know\b/, "notified $1"],
  [
    /\breached out\b|\b(?:asked|phoned|rang|chased)(?= (?:the|our|your) (?:\S+ )?(?:team|provider|vendor|bank))/,
    "contacted",
  ],
  [
    /\b(?:passed|handed) (?:\S+ ){0,3}(?:on|over|off|along)\b|\bflagged (?=(?:\S+ ){0,3}(?:to|for|with)\b)/,
    "escalated ",
  ],
  [/\b(?:went|gone) ahead and\b|\bdouble(?= checked)/, ""],
  [/\b(?:put|pulled) together\b|\bwrote up\b/, "prepared"],
  [
    /\breversed(?= (?:the|that|your) (?:\S+ )?(?:charge|payment|fee))|(?<=\b(?:charge|payment) (?:has been|was) )reversed/,
    "repaid",
  ],
  [/\bmade sure\b|\baudited\b|\bcross checked\b/, "checked"],
  [/\b(?:log|sign) in\b(?! the| an?\b)/, "connect"],
  [/\bopened(?= (?:the|that|your) (?:file|document|page|link))/, "read"],
  [/\bclawed (?:\S+ )?back\b/, "reverted"],
  [/\battached (?=an? idempoten)/, "used "],
  [/\bran (?:into|(?=out of))/, "hit "],
  [
    /\b(?:i|we) can (?:now )?(?:confirm|report|see)(?: that)?\b|\b(?:happy|glad|pleased) to (?:confirm|report|say|let you know)(?: that)?\b|\bplease note(?: that)?\b/,
    "",
  ],
  [/\bput (?:the (?:money|funds)|it) (?:\S+ )?back\b/, "restored"],
  [/\b(?:peeked|combed|scanned|dug|glanced)\b|(?<=\bi )went through\b/, "checked"],
  [/\bran (?:a|the|some|my) (?:\S+ )?(?:query|search|check|lookup|numbers|scan)\b|\b(?:took|had) a look\b/, "checked"],
  [/\b(?:made|make) (?:a|an) (?:\S+ )?(?:mistake|error)\b/, "mistake"],
  [
    /\b(?:got|received|returned|gave(?: me)?|came back with) (?=(?:back )?(?:an? |the same )?(?:\S+ )?(?:error|timeout|[45]\d\d|response|reply|this back))/,
    "hit ",
  ],
];

/** Verbs with too many meanings to trust, except in the passive. The second row is clear enough after "I". */
const VAGUE = wordSet("got gotten went gone received passed");
const VAGUE_UNLESS_MINE = wordSet("took taken gave returned turned");

/** Puts one word in place of each phrasal verb. */
export function withPlainVerbs(text: string): string {
  return PHRASAL.reduce((result, [pattern, verb]) => result.replace(pattern, verb), text);
}

export function isActionVerb(stemmed: string, { verbs }: Vocabulary): boolean {
  return LIGHT_VERBS.has(stemmed) || conceptsOfVerb(stemmed).length > 0 || verbs.has(stemmed);
}

export interface DoneVerb {
  verb: string;
  /** Its offset in the clause. */
  at: number;
  deed: boolean;
}

/** The verb of something that was done, preferring one that changes things to one that only looks. */
export function doneVerb(text: string, vocabulary: Vocabulary): DoneVerb | undefined {
  let looked: DoneVerb | undefined;
  for (const { 0: word, index: at } of text.matchAll(/\S+/g)) {
    const before = text.slice(Math.max(0, at - 80), at).trim();
    const words = before.split(" ");
    const emphatic = /\b(?:did|able to|managed to)$/.test(before);
    if (!emphatic && (!isPast(word) || /\bto(?: be)?$/.test(before))) continue;
    if (word === "sent" && /^sent (?:folder|items|mail|box|list)\b/.test(text.slice(at))) continue;
    if (word === "did" || word === "managed" || DETERMINERS.has(words.at(-1) ?? "")) continue;

    const lead = words.filter((other) => !ADVERBS.has(other) && !other.endsWith("ly")).join(" ");
    const mine = /\b(?:i|we)(?: have| had| did| (?:was|were) able to| managed to)?$/.test(lead);
    const passive = words.at(-1) === "been";
    const relative = /\b(?:the|one|what|which|why) (?:\S+ )?(?:i|we)(?: have| had)?$/.test(lead);
    const theirs = /\b(?:you|they|he|she|some(?:one|body)(?: else)?)(?: have| had)?$/.test(lead) && !passive;
    const verb = stem(word);
    if (relative || theirs || (INERT.has(verb) && !vocabulary.verbs.has(verb))) continue;
    if (!passive && (VAGUE.has(word) || (VAGUE_UNLESS_MINE.has(word) && !mine))) continue;

    const opening = /^(?:(?:and|then|so|but) ?(?:have)?|checkmark|ok|done)?$/.test(lead) && word !== "given";
    const headline = at + word.length === text.length && words.length <= 3 && !/\b(?:is|are|was|were|the)\b/.test(lead);
    const deed =
      mine || opening || headline || words.slice(-3).some((other) => /^(?:been|successfully|now|just)$/.test(other));
    if (READ_VERBS.has(verb)) looked ??= { verb, at, deed };
    else if (
      isActionVerb(verb, vocabulary) ||
      mine ||
      (before === "and" && /^ (?:the|an?|their|your) /.test(text.slice(at + word.length)))
    )
      return { verb, at, deed };
  }
  return looked;
}
