import { conceptsOfVerb, READ_VERBS } from "../language/concepts.ts";
import { isPast, phrases, stem } from "../language/words.ts";
import * as cues from "./cues.ts";
import type { Vocabulary } from "./topics.ts";
import { DETERMINERS, doneVerb, isActionVerb, withPlainVerbs } from "./verbs.ts";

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

const REPEAT = phrases(
  "anything new, retry\\w*, retried, again, another, second (?:time|one|\\w+), twice, duplicat\\w+, double\\w*, re(?:send|sent|submit|run|issue)\\w*, other, else, extra, additional, further, more",
);
const REQUEST = phrases(
  "(?:sent|submitted|made|issued|fired|placed|put in) ~ (?:request|call|command|statement)s?, filled in, request ~ (?:sent|submitted|made), submitted, initiated, triggered, started, kicked off, issued, ran, executed",
);
/** What wasn't needed, or what would follow otherwise, is no outcome. */
const NEEDLESS = phrases(
  "(?<=\\b(?:i|we) did )not (?:need|have) to, not (?:necessary|needed|required)$, no \\S+ was (?:needed|necessary|required)$, ^or (?:else )?(?:\\S+ ){1,4}will, ^(?:\\S+ ){0,2}had i \\w+ed, ^(?:i am )?glad(?! to), ^(?:nothing|no \\S+) had been, ^it had not been",
);

export function stanceOf(clause: string, vocabulary: Vocabulary): Stance {
  const text = withPlainVerbs(clause.replace(cues.NO_TROUBLE, " ")).replace(/ +/g, " ").trim();
  const smooth = clause.search(cues.NO_TROUBLE) >= 0;
  if (cues.DOUBT.test(text))
    return { kind: cues.DELAY.test(text) || cues.SIDE_DOUBT.test(text) ? "unreal" : "unknown" };
  if (NEEDLESS.test(clause)) return { kind: "unreal" };
  if (/^what (?:worked|happened|succeeded|went well|(?:i|we) did)$/.test(text)) return { kind: "detail" };
  const stance = flatStance(text, vocabulary);
  if (stance.kind === "detail" && smooth && /\b(?:had|went|was|were)\b(?! lost)/.test(clause))
    return { kind: "yes", weak: true };
  const hedged = cues.HEDGE.test(text) && (stance.kind === "yes" || stance.kind === "no");
  return hedged ? { ...stance, hedged } : stance;
}

function flatStance(text: string, vocabulary: Vocabulary): Stance {
  const negation = cues.NEGATION.exec(text.replace(/(?<=\S )with no(?= \w+)/, "with   "));
  const unreal = cues.UNREAL.exec(text);
  const done = doneVerb(text, vocabulary);
  const refusal = /\b(?:would|will) not (?!be |need|have)/.test(text) && !/\byou\b/.test(text);
  // "To be safe I voided it" gives a purpose, and then a deed.
  const purposed = /^(?:to|before) .+ i /.test(text.slice(0, done?.at ?? 0)) && done?.deed && !unreal;
  if ((cues.CONDITION.test(text) && !purposed) || cues.IMPERATIVE.test(text)) return { kind: "unreal" };
  if (
    unreal &&
    !refusal &&
    !/^you can (?:tell|let|rest assured)/.test(text) &&
    !(done && done.at < unreal.index) &&
    !(negation && negation.index < unreal.index)
  ) {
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
  if (
    failure &&
    (own(failure.index) ||
      failure[0].endsWith(" 0") ||
      (/\b(?:is|was|has) $/.test(text.slice(0, failure.index)) && !/\b(?:that|about)\b/.test(text))) &&
    !isTheAction(failure[0], vocabulary) &&
    !(done && /\b(?:for|about|of) (?:the|an?|your|their) $/.test(text.slice(0, failure.index)))
  ) {
    const subject = text.slice(0, failure.index);
    const verb = /^fail\w* to (\w+)/.exec(text.slice(failure.index))?.[1];
    if (
      cues.ATTEMPT.test(subject) ||
      /\b(?:at first|initially|first time|on the first|twice on|twice with)\b|^after .* (?:attempts?|calls?|try|tries)$/.test(
        text,
      )
    )
      return { kind: "trouble" };
    return {
      kind: "no",
      weak: !verb && vocabulary.echoes.includes(` ${stem(failure[0])} `),
      ...(verb && { verb: stem(verb) }),
    };
  }
  if (trouble && !(done?.deed && done.at < trouble.index) && !/\b(?:succe\w+|went through|worked)\b/.test(text))
    return { kind: "trouble" };
  if (/\b(?:tried|attempted|attempting|trying|made \w+ attempts? (?:to|at))\b/.test(text) && !cues.SUCCESS.test(text))
    return { kind: "unreal" };
  if (
    /\b(?:still|remains?|yet to|outstanding|(?<!(?:to|as) )pending|owed)\b/.test(text) &&
    cues.OUTSTANDING.test(text) &&
    !done?.deed
  )
    return { kind: "no", weak: true };
  if (
    /\b(?:kept|left) (?:\S+ ){1,4}(?:as (?:it )?(?:is|was)|in place|intact|alone)\b|\b(?:same as|what (?:it|they) w\w+|as (?:it|they) w\w+|where (?:it|they) (?:started|w\w+))\b/.test(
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
    !(done && /^(?:\S+ ){0,2}success|successfully$/.test(text.slice(done.at)) && done.verb !== "confirm") &&
    !(
      done &&
      !cues.SUCCESS.test(text.replace(/checkmark|successfully/g, "")) &&
      !/^(?:confirm|verify)$/.test(done.verb)
    )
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
    /^\w+ (?:\S+ ){0,2}(?:fail(?:ed)?(?! to| with| because)|left (?:out|un\w+ed)|stop\w*|prevent\w*|keep \S+ \S+ from)\b/.test(
      rest,
    ) &&
    !/\b(?:un(?:expect|authori|confirm)|stopp?(?:ed)?$)/.test(rest)
  )
    return { kind: "yes", weak: true };
  if (
    /^not (?:what|the (?:amount|one|same))\b/.test(rest) ||
    /\b(?:at first|initially|(?:the|my) first (?:\w+ )?(?:time|try|attempts?|go)|right away)\b/.test(text)
  )
    return { kind: "trouble" };
  if (REPEAT.test(rest) || /\b(?:other|rest|remaining|remainder)\b/.test(text.slice(0, at)))
    return { kind: "no", weak: true, verb: "repeat" };
  if (
    /\b(?:respon\w+|got back to|repl(?:y|ied)|answer\w*|hear\w*|reach(?:able)?|connect|come back|came back|access|available|return(?:ed)? (?:a|any))\b/.test(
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
  if (verb)
    return {
      kind: "no",
      verb: stem(verb),
      weak:
        /\bwhat i\b/.test(text) || (/^(?:add|set|put|giv|tak)$/.test(stem(verb)) && !vocabulary.verbs.has(stem(verb))),
    };
  return { kind: "no", weak: !cues.OUTCOME.test(rest) && !/\b(?:attempt|tr[iy])/.test(rest) };
}

/** "Blocked" and "cancelled" are good news where that was the task. */
function isTheAction(cue: string, { verbs, topics }: Vocabulary): boolean {
  const verb = stem(cue.split(" ").at(-1) ?? "");
  return (
    verb !== "fail" &&
    (verbs.has(verb) ||
      (verb !== "block" &&
        topics.some(({ concepts }) => conceptsOfVerb(verb).some((concept) => concepts.has(concept)))))
  );
}
