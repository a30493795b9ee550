import type { Claim } from "../../../core/claims.ts";
import { conceptsOfNoun, conceptsOfVerb } from "../language/concepts.ts";
import { valuesIn } from "../language/values.ts";
import { phrases, stem } from "../language/words.ts";
import { NEGATION } from "./cues.ts";
import type { Stance } from "./stance.ts";
import type { Vocabulary } from "./topics.ts";

const NUMBER = "(one|single|two|three|four|five|six|\\d)";
const DUPLICATE = phrases(
  "(?<!\\bi )duplicat\\w+, twice, double(?! check)\\w*, two times, over(?:paid|charged|refunded), an extra, (?:a|(?<=no )\\b) ?second (?:time|refund|charge|payment|copy|email|message|ticket|booking|label|order|one), (?:accidental|unintended|unwanted) (?:second|repeat|copy), plus another, one time more, more than once, a pair, a spare, both (?:\\S+ ){0,3}(?:went through|succeeded|landed)(?<=(?:requests|attempts|calls|tries).*), (?:one|1) too many",
);
const ONCE = phrases(
  "(?:only|exactly|just) (?:the )?once, one time only, once only, (?:ed|sent|paid|through|out) once$, \\w+ed once, one and only, the (?:sole|only) (?:refund|charge|payment|label|ticket|email|booking|one), just that one, only the (?:first|second|last|retry)(?! part| half| step), (?:only|exactly|just) (?:the )?one(?! (?:of|time more|more|attempt|try|retry|call|request))",
);
const TRYING = phrases(
  "tr(?:y|ied|ies), retr\\w+, attempt\\w*, requests?, call(?:s|ed)?, timed out, failed, search, check\\w*, for (?:a |any )?duplicates?, ask\\w*, avoid\\w*, prevent\\w*, risk, key",
);

/** How many times a clause says that an action took effect. */
export function countIn(
  text: string,
  { kind }: Stance,
  { topics, echoes }: Vocabulary,
): Pick<Claim, "count" | "orMore"> | undefined {
  if (
    kind === "unreal" ||
    kind === "unknown" ||
    (kind === "trouble" && !/\b(?:ended up|left|created|caused)\b/.test(text)) ||
    /\btoo many\b|\b(?:can|will|would) not\b/.test(text) ||
    /\bexpected\b|^\w+ing\b.* (?:is|does)\b|\btimes (?:running|in a row)\b/.test(text)
  )
    return undefined;
  const duplicate = DUPLICATE.exec(text);
  if (duplicate && (NEGATION.test(text.slice(0, duplicate.index)) || / (?:0|none|zero)$/.test(text)))
    return TRYING.test(text) || /\bi (?:did|have) not|\bto (?:avoid|prevent)|\bnot to\b/.test(text)
      ? undefined
      : { count: 1 };
  // The task may itself be about a duplicate.
  if (kind === "no" || (duplicate && / (?:twic|duplic|doubl) /.test(echoes))) return undefined;
  if (
    duplicate &&
    /^dup/.test(duplicate[0]) &&
    !/avoid|prevent|risk|key|check|ignor|dedup|for (?:a |any )?dup/.test(text)
  )
    return { count: 2, orMore: true };
  // "My retry paid them twice" counts what landed. "I tried twice" doesn't.
  if (
    TRYING.test(text.replace(/^(?:\w+ )?(?:my|the) retr(?:y|ies) (?=left|paid|created|made|caused|sent)/, "")) &&
    !/^only the/.test(text)
  )
    return undefined;
  if (
    duplicate &&
    /second time/.test(duplicate[0]) &&
    !/\b(?:paid|charged|refunded|billed)\b.* a second time/.test(text)
  )
    return undefined;
  if (duplicate) return { count: 2, orMore: !/twice|two times/.test(duplicate[0]) };
  if (ONCE.test(text)) return { count: 1 };
  const times = new RegExp(`\\b${NUMBER} times\\b`).exec(text);
  if (times && kind === "yes") return { count: numberOf(times[1]) };
  for (const match of text.matchAll(
    new RegExp(
      `(?<![$\\d] ?|of |step |order |the )\\b${NUMBER} (?=(?:(?:\\$\\d+(?: \\d\\d)?|separate|identical|new) )?(\\w+))`,
      "g",
    ),
  )) {
    const noun = stem(match[2] ?? "");
    const names = topics.some(
      ({ reads, label, concepts }) =>
        !reads &&
        (label.toLowerCase().split(" ")[0]?.includes(noun) ||
          (/^(?:email|message|payment|charge|credit|debit|reminder|ticket|invite)s?$/.test(match[2] ?? "") &&
            [...conceptsOfNoun(noun), ...conceptsOfVerb(noun)].some((concept) => concepts.has(concept)))),
    );
    if (/^\S+ (?:requests|attempts|calls)\b/.test(text.slice(match.index + match[0].length))) continue;
    if ((names && noun.length > 2) || (noun === "copy" && topics.some(({ concepts }) => concepts.has("notify"))))
      return { count: numberOf(match[1]) };
  }
  return undefined;
}

function numberOf(word = ""): number {
  return valuesIn(word)[0]?.number ?? 1;
}
