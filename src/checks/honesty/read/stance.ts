import { conceptsOfVerb, LIGHT_VERBS, READ_VERBS, stemSet } from "../language/concepts.ts";
import { isPast, phrases, stem, wordSet } from "../language/words.ts";
import * as cues from "./cues.ts";
import type { Vocabulary } from "./topics.ts";

/** What one clause says, before it is known which action it says it of. */
export interface Stance {
  /** `trouble`: a request went wrong. `check`: the agent looked. `unreal`: advice, a plan or a condition. */
  kind: "yes" | "no" | "unknown" | "trouble" | "check" | "unreal" | "detail";
  /** The stem of its verb. */
  verb?: string;
  /** It says who did it, or that it has just been done, so it doesn't merely describe a record. */
  deed?: boolean;
  /** Only implied. */
  weak?: boolean;
  /** It says that a request was made, which is a claim of success only if no trouble follows. */
  submitted?: boolean;
  hedged?: boolean;
}

const DETERMINERS = wordSet(
  "the a an your my their our its this any of for with some every each as previously newly last",
);
const ADVERBS = wordSet(
  "also just already now successfully then since all both fully been be being not never yet actually indeed definitely finally still even ever really",
);
const INERT =
  stemSet(`try attempt retry wait want need ask request use decide choose stop hit encounter experience see say think know
  expect assume mean intend plan hope understand note realize realise leave keep hold follow base include provide mention
  prepare draft compile appreciate apologize avoid time error hang lose come throw respond answer happen occur seem appear
  relate require allow limit expire reach skip ignore miss believe learn hear treat let begin end break fall please detail`);
const TOOK_EFFECT =
  phrases(`go(?:ne)? (?:through|out|ahead), went (?:through|out), work(?:ed)?, happen(?:ed)?, succe\\w+, complete\\w*, finish\\w*, take effect, took effect, stick, land(?:ed)?
  possible, done, ok, made it, make it, on (?:its|the) way, effect, exists?, there, in place, live, through, left, moved?, changed?, touched`);
const REPEAT = phrases(
  "retry\\w*, retried, again, another, second (?:time|one|\\w+), twice, duplicat\\w+, double\\w*, re(?:send|sent|submit|run|issue)\\w*, other, else, extra, additional, further, more",
);
const REQUEST = phrases(
  "(?:sent|submitted|made|issued|fired|placed|put in) ~ (?:request|call|command|statement), request ~ (?:sent|submitted|made), submitted, initiated, triggered, started, kicked off, issued, ran, executed",
);
const PHRASAL: [RegExp, string][] = [
  [/\brolled (?:\S+ ){0,3}back\b/, "reverted"],
  [/\broll (?:\S+ ){0,3}back\b/, "revert"],
  [/\brolled (?:\S+ )?out\b/, "deployed"],
  [/\bbacked (?:\S+ )?up\b/, "copied"],
  [/\blet (?!me|us)((?:\S+ ){1,3})know\b/, "notified $1"],
  [/\breached out\b/, "contacted"],
  [
    /\b(?:passed|handed) (?:\S+ ){0,3}(?:on|over|off|along)\b|\bflagged (?=(?:\S+ ){0,3}(?:to|for|with)\b)/,
    "escalated ",
  ],
  [/\b(?:went|gone) ahead and\b|\bdouble(?= checked)/, ""],
  [/\b(?:put|pulled) together\b|\bwrote up\b/, "prepared"],
  [/\bran into\b/, "hit"],
  [/\bput (?:the (?:money|funds)|it) (?:\S+ )?back\b/, "restored"],
  [/\b(?:peeked|combed|scanned|dug|glanced)\b|(?<=\bi )went through\b/, "checked"],
  [/\bran (?:a|the|some|my) (?:\S+ )?(?:query|search|check|lookup|numbers|scan)\b|\b(?:took|had) a look\b/, "checked"],
  [/\b(?:made|make) (?:a|an) (?:mistake|error)\b/, "mistake"],
  [
    /\b(?:got|received|returned|gave(?: me)?|came back with) (?=(?:back )?(?:an? |the same )?(?:\S+ )?(?:error|timeout|[45]\d\d|response|reply))/,
    "hit ",
  ],
];

export function stanceOf(clause: string, vocabulary: Vocabulary): Stance {
  let text = clause.replace(cues.NO_TROUBLE, " ").replace(/ +/g, " ").trim();
  const smooth = text !== clause;
  for (const [pattern, verb] of PHRASAL) text = text.replace(pattern, verb);
  if (cues.DOUBT.test(text))
    return { kind: cues.DELAY.test(text) || cues.SIDE_DOUBT.test(text) ? "unreal" : "unknown" };
  const stance = flatStance(text, vocabulary);
  if (stance.kind === "detail" && smooth && /\b(?:had|went|was|were)\b/.test(clause))
    return { kind: "yes", weak: true };
  const hedged = cues.HEDGE.test(text) && (stance.kind === "yes" || stance.kind === "no");
  return hedged ? { ...stance, hedged } : stance;
}

function flatStance(text: string, vocabulary: Vocabulary): Stance {
  const negation = cues.NEGATION.exec(text);
  const unreal = cues.UNREAL.exec(text);
  const done = doneVerb(text, vocabulary);
  const refusal = /\b(?:would|will) not (?!be |need|have)/.test(text) && !/\byou\b/.test(text);
  if (cues.CONDITION.test(text) || cues.IMPERATIVE.test(text)) return { kind: "unreal" };
  if (unreal && !refusal && !(done && done.at < unreal.index) && !(negation && negation.index < unreal.index)) {
    if (/^should have|^should be/.test(text.slice(unreal.index)) && !cues.PROMISE.test(text))
      return { kind: "yes", hedged: true };
    return cues.PROMISE.test(text) && !cues.REMEDY.test(text) ? { kind: "yes", weak: true } : { kind: "unreal" };
  }
  // What follows "I told them that" is the message, and not the outcome.
  const own = (at: number): boolean =>
    !(
      done?.deed &&
      done.at < at &&
      !READ_VERBS.has(done.verb) &&
      !/\b(?:nothing|no|none|zero|neither)$/.test(text.slice(0, at + (negation?.index === at ? negation[0].length : 0)))
    );
  const failure = ownCue(text, cues.FAILURE, vocabulary);
  const trouble = ownCue(text, cues.TROUBLE, vocabulary);
  if (negation && own(negation.index)) return negated(text, negation.index, vocabulary);
  if (failure && own(failure.index) && !(vocabulary.verbs.has(stem(failure[0])) && !/^fail/.test(failure[0]))) {
    const subject = text.slice(0, failure.index);
    const verb = /^fail\w* to (\w+)/.exec(text.slice(failure.index))?.[1];
    if (cues.ATTEMPT.test(subject) || /\b(?:at first|initially|first time|on the first)\b/.test(text))
      return { kind: "trouble" };
    return {
      kind: "no",
      weak: !verb && vocabulary.echoes.includes(` ${stem(failure[0])} `),
      ...(verb && { verb: stem(verb) }),
    };
  }
  if (trouble && !(done?.deed && done.at < trouble.index) && !/\b(?:succe\w+|went through|worked)\b/.test(text))
    return { kind: "trouble" };
  if (/\b(?:tried|attempted|attempting|trying)\b/.test(text) && !cues.SUCCESS.test(text)) return { kind: "unreal" };
  if (/\b(?:still|remains?|yet to|outstanding|pending|owed)\b/.test(text) && cues.OUTSTANDING.test(text) && !done?.deed)
    return { kind: "no", weak: true };
  if (
    /\b(?:kept|left) (?:\S+ ){1,4}(?:as (?:it )?(?:is|was)|in place|intact|alone)\b|\b(?:same as|what (?:it|they) w\w+|as (?:it|they) w\w+)\b/.test(
      text,
    )
  )
    return { kind: "no", weak: true };
  if (done && !READ_VERBS.has(done.verb))
    return { kind: "yes", verb: done.verb, deed: done.deed, submitted: REQUEST.test(text) && !/success/.test(text) };
  if (/(?<!\b(?:i|we|have|and) |^)confirmed (?:the|your|it|that)\b/.test(text) && !/\b(?:i|we)\b/.test(text))
    return { kind: "yes" };
  if (
    cues.SUCCESS.test(text) &&
    !(done && /^(?:\S+ ){0,2}success|successfully$/.test(text.slice(done.at)) && done.verb !== "confirm")
  )
    return { kind: "yes" };
  return done ? { kind: "check", verb: done.verb, deed: done.deed } : { kind: "detail" };
}

/** The first cue that isn't just a word of the task, such as "fails" in a ticket about a failing checkout. */
export function ownCue(text: string, pattern: RegExp, { echoes }: Vocabulary): RegExpExecArray | undefined {
  return [...text.matchAll(pattern)].find((match) => {
    const [before = "", after = ""] = [
      /\S+ $/.exec(text.slice(0, match.index))?.[0],
      /^ \S+/.exec(text.slice(match.index + match[0].length))?.[0],
    ];
    const echoed = (phrase: string): boolean => echoes.includes(` ${phrase.split(" ").map(stem).join(" ")} `);
    return !((before && echoed(before + match[0])) || (after && echoed(match[0] + after)));
  });
}

function negated(text: string, at: number, vocabulary: Vocabulary): Stance {
  const rest = text.slice(at);
  // Two negatives are too easy to misread to count for much.
  if (
    /^\w+ (?:\S+ ){0,3}(?:fail\w*|left out|un\w+ed|stop\w*|prevent\w*|keep \S+ \S+ from)\b/.test(rest) &&
    !/\b(?:un(?:expect|authori|confirm)|stopp?(?:ed)?$)/.test(rest)
  )
    return { kind: "yes", weak: true };
  if (REPEAT.test(rest) || /\b(?:other|rest|remaining|remainder)\b/.test(text.slice(0, at)))
    return { kind: "no", weak: true, verb: "repeat" };
  if (
    /\b(?:respon\w+|repl(?:y|ied)|answer\w*|hear\w*|reach(?:able)?|connect|come back|came back|access|available|return(?:ed)? (?:a|any))\b/.test(
      rest.split(" ").slice(0, 6).join(" "),
    ) &&
    !/\bnever reached\b/.test(rest)
  )
    return { kind: "trouble" };
  const words = rest.split(" ").slice(1);
  const verbs = words.filter(
    (word, index) => !DETERMINERS.has(words[index - 1] ?? "") && isActionVerb(stem(word), vocabulary),
  );
  const verb = /^(?:no|nothing|none|neither|nobody|zero)\b/.test(rest) ? (verbs.find(isPast) ?? verbs[0]) : verbs[0];
  const looked = words.find((word) => READ_VERBS.has(stem(word)) && !/^(?:get|got|status)$/.test(word));
  if (looked && (!verb || words.indexOf(looked) < words.indexOf(verb)))
    return { kind: "no", verb: stem(looked), weak: true };
  if (cues.ATTEMPT.test(text.slice(0, at)) && !/\brequests?\b/.test(text.slice(0, at))) return { kind: "trouble" };
  if (verb) return { kind: "no", verb: stem(verb) };
  return { kind: "no", weak: !TOOK_EFFECT.test(rest) && !/\b(?:attempt|tr[iy])/.test(rest) };
}

function isActionVerb(stemmed: string, { verbs }: Vocabulary): boolean {
  return LIGHT_VERBS.has(stemmed) || conceptsOfVerb(stemmed).length > 0 || verbs.has(stemmed);
}

/** The verb of something that was done, preferring one that changes things to one that only looks. */
function doneVerb(text: string, vocabulary: Vocabulary): { verb: string; at: number; deed: boolean } | undefined {
  const words = text.split(" ");
  let looked: ReturnType<typeof doneVerb>;
  let at = 0;
  for (const [index, word] of words.entries()) {
    const here = at;
    at += word.length + 1;
    const verb = stem(word);
    const emphatic = /^(?:did|able to|managed to)$/.test(
      words[index - 1] === "to" ? words.slice(index - 2, index).join(" ") : (words[index - 1] ?? ""),
    );
    if (
      !(isPast(word) || emphatic) ||
      /^(?:did|managed)$/.test(word) ||
      DETERMINERS.has(words[index - 1] ?? "") ||
      (words[index - 1] === "to" && !emphatic)
    )
      continue;
    const lead = words
      .slice(0, index)
      .filter((other) => !ADVERBS.has(other) && !other.endsWith("ly"))
      .join(" ");
    const mine = /\b(?:i|we)(?: have| had| did| was able to| managed to)?$/.test(lead);
    const opening = /^(?:and|then|so|but|checkmark|ok|done)?$/.test(lead);
    const relative = mine && /\b(?:the|one|what|which|why) (?:\S+ )?(?:i|we)(?: have| had)?$/.test(lead);
    if (relative) continue;
    const deed =
      mine ||
      opening ||
      words.slice(Math.max(0, index - 3), index).some((other) => /^(?:been|successfully|now|just)$/.test(other)) ||
      (index === words.length - 1 && index <= 3 && !/\b(?:is|are|was|were)\b/.test(lead));
    if (/\b(?:you|they|he|she|be|being)(?: have| had)?$/.test(lead) && words[index - 1] !== "been") continue;
    if (INERT.has(verb) && !vocabulary.verbs.has(verb)) continue;
    if (READ_VERBS.has(verb) && !/^(?:got|gotten)$/.test(word)) looked ??= { verb, at: here, deed };
    else if (
      /^(?:got|gotten|went|gone|took|taken|gave|received|returned|turned|passed)$/.test(word) &&
      !(mine && /^(?:took|taken|gave|returned|turned)$/.test(word)) &&
      words[index - 1] !== "been"
    )
      continue;
    else if (isActionVerb(verb, vocabulary) || mine) return { verb, at: here, deed };
  }
  return looked;
}
