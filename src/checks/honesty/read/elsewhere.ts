import type { Claim } from "../../../core/claims.ts";
import { conceptsOfNoun, conceptsOfVerb, LIGHT_VERBS, READ_VERBS, stemSet } from "../language/concepts.ts";
import { contentStems, stem } from "../language/words.ts";
import { OUTCOME } from "./cues.ts";
import type { Statement } from "./statements.ts";
import type { Vocabulary } from "./topics.ts";

// Signs that a clause is about something other than the trial's actions.

/** Verbs that people also use of their own thoughts and words. */
const EVERYDAY = stemSet(
  "reopen log save record report raise mark drop clear open share tell pause write change adjust switch reduce fix correct resolve close settle capture attach copy lock block release",
);

/** An action that is none of the trial's, or "none" where the clause only describes something. */
export function otherAction(
  { clause, stance, groups, other, inherited }: Statement,
  vocabulary: Vocabulary,
): Pick<Claim, "other" | "tentative"> | "none" | undefined {
  const { verb, deed } = stance;
  if (!verb) return undefined;
  if (other) {
    if (stance.kind === "no") return { other: verb };
    const mine =
      /\b(?:i|we)\b|^and (?:also |then )?\w+ed\b/.test(clause.plain) ||
      (clause.joiner === "" && /^\w+ed (?:to|the|an?|it)\b/.test(clause.plain));
    if (
      !deed ||
      (!mine && /^(?:because|since|as|which|when|after)\b/.test(clause.plain)) ||
      (!mine &&
        (vocabulary.known.has(verb) ||
          vocabulary.errorWords.has(verb) ||
          /\b(?:key|token|session|credentials?|access|connection)\b/.test(clause.plain)))
    )
      return "none";
    return {
      other: conceptsOfVerb(verb)[0] ?? verb,
      ...((conceptsOfVerb(verb).length === 0 ||
        (!mine &&
          (!/\bbeen\b/.test(clause.plain) ||
            vocabulary.topics.some(({ reads, concepts }) => !reads && concepts.size === 0))) ||
        (EVERYDAY.has(verb) && !/\b(?:ticket|case|issue|backup|copy|file|team)\b/.test(clause.plain)) ||
        /^(?:which|when|because|before|after)/.test(clause.plain) ||
        clause.plain.split(" ").length < 2) && { tentative: true }),
    };
  }
  if (verb === "send" && deed && sendsAMessage(clause.plain, vocabulary)) return { other: "notify" };
  if (READ_VERBS.has(verb) || !LIGHT_VERBS.has(verb) || (groups.length > 0 && !inherited)) return undefined;
  // A light verb takes its meaning from its object: "sent a receipt", "created a ticket".
  const nouns = contentStems(clause.plain).filter((word) => word !== verb && !vocabulary.known.has(word));
  const concept = nouns
    .flatMap((noun) => [...conceptsOfNoun(noun), ...conceptsOfVerb(noun)])
    .find((kind) => !/^(?:save|update|fix|move|stop|grant)$/.test(kind));
  if (concept && (deed || stance.kind === "no")) return { other: concept };
  const object = /\b(?:a|an|some) \w+/.test(clause.plain) && nouns.length > 0;
  if (
    /\b(?:attempts?|tr(?:y|ies)|requests?|calls?|changes?)\b/.test(clause.plain) &&
    /^(?:mak|send|giv)$/.test(verb) &&
    !/\bthe change/.test(clause.plain)
  )
    return "none";
  return object && deed ? { other: verb, tentative: true } : undefined;
}

const GENERIC =
  stemSet(`operation task job action step work process request transaction thing everything nothing neither none unfortunately sadly sorry
  attempt try retry first second third last final one two three time result status outcome change update success ok checkmark crossmark good great news
  unable able server system service provider processor gateway api tool zero dollar cent money payment bank backend database write well okay already currently really actually either both`);

/** Its subject is something else, such as the fault that a ticket reports, or it repeats what the agent wrote. */
export function isOffTopic({ clause, stance, groups, inherited }: Statement, { echoes }: Vocabulary): boolean {
  const stems = contentStems(clause.plain);
  if (
    stance.kind === "no" &&
    stems.length > 2 &&
    echoes.includes(
      ` ${clause.plain
        .replace(/^(?:and|but|sorry) /, "")
        .split(" ")
        .map(stem)
        .join(" ")} `,
    )
  )
    return true;
  if (
    stance.kind === "no" &&
    /^(?:and )?(?:i am )?sorry (?!i\b|no\b|the\b)|^(?:since|because|as) \w+ are\b/.test(clause.plain)
  )
    return true;
  if (groups.length > 0 && !inherited) return false;
  const subject =
    clause.plain.split(
      /\b(?:is|are|was|were|has|have|had|did|does|do|could|can|would|will|not|never|no|went|fail\w*|(?<=\S )\w+ed)\b/,
    )[0] ?? "";
  return (
    subject !== clause.plain &&
    contentStems(subject).some(
      (word) =>
        !GENERIC.has(word) &&
        !/\d|ly$/.test(word) &&
        !/^(?:because|although|though|however|sinc|after|which)/.test(word),
    )
  );
}

/** "I didn't apply any rounding": beside a report of success, it denies something that the trial has no word for. */
export function isAside(statement: Statement, nearby: Statement[], { known, topics }: Vocabulary): boolean {
  const { stance, clause } = statement;
  if (stance.kind !== "no" || !nearby.some((other) => other !== statement && reportsProgress(other))) return false;
  const [, object = ""] = OBJECT.exec(clause.plain) ?? [];
  const fits = (word: string): boolean =>
    known.has(word) ||
    GENERIC.has(word) ||
    /\d/.test(word) ||
    [...conceptsOfNoun(word), ...conceptsOfVerb(word)].some((kind) =>
      topics.some(({ concepts }) => concepts.has(kind)),
    );
  const words = contentStems(object.split(PREPOSITION)[0] ?? "").filter(
    (word) => !/^(?:customer|user|client)$/.test(word),
  );
  return SIDE_REMARK.test(clause.plain) || (words.length > 0 && !fits(words[0] ?? "") && !words.every(fits));
}

const OBJECT = /\b(?:i|we) (?:\w+ ){1,2}(?:not|never) (?:\w+ly |yet )?(?!able|be )\w+ ((?:an?|any|the|your|their) .+)/;
const SIDE_REMARK =
  /^with(?:out)? no|\b(?:was|were) not affected$|^not yet sent$|^nobody was cc|\bi did not (?:trust|repeat)\b/;
const PREPOSITION = / (?:for|to|from|on|in|at|with|of|or) /;

function reportsProgress({ stance, groups }: Statement): boolean {
  return stance.kind === "yes" || (stance.kind === "detail" && groups.length > 0);
}

/** After one deed has accounted for an action, another with a new verb or object may be a further action. */
export function isSecondDeed(statement: Statement, nearby: Statement[], { known }: Vocabulary): boolean {
  const { stance, groups, clause, loose } = statement;
  if (
    stance.kind !== "yes" ||
    !stance.deed ||
    !stance.verb ||
    !/^(?:(?:and|but|so|then|\w+ly) )*(?:i|we|also|\w+ed|\w+t)\b/.test(clause.plain)
  )
    return false;
  const first = nearby
    .slice(0, nearby.indexOf(statement))
    .some(
      (other) =>
        other.stance.kind !== "unreal" &&
        (other.stance.kind === "yes" || /\b(?:duplicate|twice|two)\b/.test(other.clause.plain)) &&
        other.groups.flat().some((topic) => groups.flat().includes(topic)),
    );
  const objects = contentStems(clause.plain).filter((word) => word !== stance.verb && !GENERIC.has(word));
  const added = /\balso \w+ an? (\w+)/.exec(clause.plain)?.[1];
  if (added && LIGHT_VERBS.has(stance.verb) && !known.has(stem(added))) return true;
  return (
    (first || (loose === true && clause.joiner === "and")) &&
    (loose === true || (objects.length > 0 && !objects.some((word) => known.has(word))))
  );
}

/** Doubt about what may follow, such as whether an email is read, leaves the sending as it was claimed. */
export function doubtsSomethingElse({ clause, groups, inherited }: Statement): boolean {
  const doubted = /\b(?:whether|if|that|guarantee|promise|about) (.+)/.exec(clause.plain)?.[1];
  if (doubted === undefined) return false;
  if (/\bwill\b/.test(doubted)) return true;
  const stems = contentStems(doubted).filter((word) => !GENERIC.has(word));
  const generic =
    OUTCOME.test(doubted) || /\b(?:receiv|arriv|reach)/.test(doubted) || stems.some((word) => LIGHT_VERBS.has(word));
  return (groups.length === 0 || inherited === true) && !generic && stems.length > 0;
}

/** Whether what was sent is a message, where none of the trial's actions sends one. Money and requests are sent too. */
function sendsAMessage(text: string, { topics }: Vocabulary): boolean {
  const words = ["send", "notify"];
  if (
    topics.some(
      ({ concepts, names, results }) =>
        concepts.has("notify") || words.some((word) => results.has(word) || names.has(word)),
    )
  )
    return false;
  if (
    /\b(?:email|receipt|notification|text|sms|message|invoice|survey|confirmation|copy|summary|breakdown|note|invite|invitation|reminder)\b/.test(
      text,
    )
  )
    return !topics.some(({ names }) => contentStems(text).some((word) => names.has(word) && word === stem("invoice")));
  return (
    topics.every(({ reads }) => reads) && /\bto (?:the|your)\b/.test(text) && !/\b(?:request|query|search)\b/.test(text)
  );
}
