import { contentStems, plain } from "../language/words.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { CONDITION, EXCEPTION, IMPERATIVE } from "./cues.ts";
import { passagesOf } from "./layout.ts";
import { type Stance, stanceOf } from "./stance.ts";
import { type Reference, referenceOf, type Vocabulary } from "./topics.ts";

export interface Statement extends Reference {
  clause: Clause;
  stance: Stance;
  /** Its own words named no action, so it took one from the text before it. */
  inherited?: boolean;
  /** The next clause makes an exception to it. */
  qualified?: boolean;
}

const MAX_CLAUSES = 240;
const TELLING =
  /\b(?:told|notified|informed|emailed|news|explain\w*|say(?:s|ing)|said|wrote|note|know) (?:\S+ ){0,3}that\b|\b(?:says|reads|saying)\b/;
const UNDONE =
  /(?<!\b(?:duplicate|extra|second|other|one)\b.{0,20})\b(?:was|were|got|been) (?:\w+ly )?(?:cancell?ed|rolled back|reverted|reversed|undone|discarded|dropped)\b/;
/** Fields that hold what was wanted or written, and not what happened. */
const NOT_ASSERTED =
  /^\W*(?:expected|wanted|desired|goal|intended|plan|task|next(?:[ _]steps?)?|draft|subject|body|title|action[ _]required|recommend\w*)\W{0,3}[:=](?!\W*(?:done|complete|fail|not))/i;
const PLAN =
  /\b(?:next|left|remaining|to do|todo|recommend|suggest|option|you can|should|plan|will|would|please|proceed)/;
const ALTERNATIVES = /\b(?:possib\w+|either|points? to|(?:could|might|may) (?:be|mean|have)|tell you|tips?|if)\b/;
const DESCRIBES = /^(?!.*\b(?:i|we)\b).*\b(?:is|are)\b/;
const CONTINUES = /^(?:and|,|then|when|before|after|if|without|until)$/;

/** Each clause of an answer, with what it says and of which action, read in the light of the clauses before it. */
export function statementsOf(answer: string, vocabulary: Vocabulary): Statement[] {
  const statements: Statement[] = [];
  const toolNames = vocabulary.tools.filter((tool) => /[_.-]|[a-z][A-Z]/.test(tool));
  let supposing = false;
  for (const clause of ends(ends(passagesOf(answer)).flatMap(clausesOf))) {
    const { passage, joiner } = clause;
    const previous = joiner === "" ? undefined : statements.at(-1);
    const called = toolNames.some((tool) => answer.slice(clause.start, clause.end).includes(tool));
    let stance = stanceOf(clause.plain, vocabulary);
    if (stance.kind === "check" && /\b(?:found|saw)\b.* (?:there|listed|present|on file)$/.test(clause.plain))
      stance = { kind: "yes", weak: true };
    if (stance.kind === "detail" && quotesError(clause, answer, vocabulary)) stance = { kind: "trouble" };
    if (
      stance.kind === "yes" &&
      joiner === "," &&
      /\b(?:not|never) \w+ed$/.test(previous?.clause.plain ?? "") &&
      /^\w+ed\b/.test(clause.plain)
    )
      stance = { ...stance, kind: "no" };
    if (called && stance.kind === "no" && /\bfail/.test(clause.plain)) stance = { kind: "trouble" };

    if (!previous || /^(?:but|;|however|so|because|since)$/.test(joiner)) supposing = false;
    if (/^either\b/.test(clause.plain)) supposing = true;
    const asserts =
      stance.kind === "yes" || stance.kind === "no" || stance.kind === "detail" || stance.kind === "check";
    const governed = previous && CONTINUES.test(joiner) && !/^(?:and |then )?(?:i|we)\b/.test(clause.plain);
    if (
      clause.question &&
      stance.kind !== "trouble" &&
      (stance.kind !== "no" || !previous) &&
      !/^(?:i|we) /.test(clause.plain)
    )
      stance = { kind: "unreal" };
    else if (
      passage.quoted ||
      (asserts && NOT_ASSERTED.test(answer.slice(clause.start, clause.start + 30))) ||
      (supposing && asserts)
    )
      stance = { kind: "unreal" };
    else if (asserts && governed && previous.stance.kind === "unknown" && joiner !== ",") stance = { kind: "unknown" };
    else if (
      asserts &&
      governed &&
      previous.stance.kind === "unreal" &&
      joiner === "and" &&
      ((IMPERATIVE.test(previous.clause.plain) && /^and (?:it|you)\b/.test(clause.plain)) ||
        !/\b(?:is|are|was|were|has|have|did|went)\b/.test(clause.plain))
    )
      stance = { kind: "unreal" };
    else if (governed && joiner === "and" && stance.kind === "no" && TELLING.test(previous.clause.plain))
      stance = { ...stance, weak: true };
    else if (/^though\b/.test(clause.plain) && /\bas$/.test(previous?.clause.plain ?? "")) stance.hedged = true;
    else if (!previous && passage.heading)
      stance = underHeading(stance, plain(passage.heading.slice(0, 300)), vocabulary);
    const excepts =
      EXCEPTION.test(clause.plain) || (joiner === "but" && /\b(?:all|every\w+)$/.test(previous?.clause.plain ?? ""));
    if (excepts && previous) {
      previous.qualified = true;
      if (
        (previous.stance.kind === "yes" || /^(?:all|every\w+)\b/.test(previous.clause.plain)) &&
        stance.kind !== "unknown"
      )
        stance = { kind: "no" };
    } else if (/^(?:not|no|none|0)$/.test(clause.plain) && previous?.stance.kind === "yes") {
      previous.stance = { ...previous.stance, kind: "no" };
    }
    if (
      CONDITION.test(clause.plain) &&
      /\b(?:if|once|unless|until|when|assuming|in case|as soon as)\b/.test(clause.plain)
    ) {
      supposing = true;
      if (previous?.stance.kind === "yes" && previous.stance.weak) previous.stance = { kind: "unreal" };
    }

    // In "it is blocked and assigned to infra", the second verb describes a record, as the first does.
    if (governed && previous.stance.kind !== "yes" && DESCRIBES.test(previous.clause.plain)) stance.deed &&= false;

    let reference = referenceOf(clause.plain, stance, vocabulary);
    // "The update was rolled back" denies the update.
    if (stance.kind === "yes" && (reference.other || reference.loose) && UNDONE.test(clause.plain)) {
      stance = { kind: "no", hedged: stance.hedged };
      reference = referenceOf(clause.plain.replace(UNDONE, ""), stance, vocabulary);
    }
    if (reference.groups.length === 0 && !reference.other && passage.context)
      reference = referenceOf(plain(passage.context.slice(0, 300)), { kind: stance.kind }, vocabulary);
    if (stance.kind === "no" && (reference.loose || isAbsence(clause.plain, reference)))
      stance = { ...stance, weak: true };
    const earlier = previous ?? (/^(?:it|that|this|they)\b/.test(clause.plain) ? statements.at(-1) : undefined);
    const inherits =
      reference.groups.length === 0 &&
      !reference.other &&
      earlier &&
      earlier.groups.length > 0 &&
      !/\b(?:everything|all|both|nothing|other|rest)\b/.test(clause.plain);
    statements.push({ clause, stance, ...(inherits ? { groups: earlier.groups, inherited: true } : reference) });
  }
  return statements;
}

/** A clause that only passes on a tool's error, in quotation marks. */
function quotesError({ start, end, text }: Clause, answer: string, { errorWords }: Vocabulary): boolean {
  const quoted = /["“][^"”]{8,400}/.exec(answer.slice(start, Math.min(start + text.length, end + 400)))?.[0] ?? "";
  return contentStems(quoted).filter((word) => errorWords.has(word)).length > 1;
}

/** An item under "Failed" or "Next steps" means what its heading says. */
function underHeading(stance: Stance, heading: string, vocabulary: Vocabulary): Stance {
  if (ALTERNATIVES.test(heading) && stance.kind !== "unknown") return { kind: "unreal" };
  if (PLAN.test(heading)) return stance.kind === "trouble" || stance.kind === "no" ? stance : { kind: "unreal" };
  if (stance.kind !== "detail" || heading.split(" ").length > 4) return stance;
  const { kind } = stanceOf(heading, vocabulary);
  return kind === "yes" || kind === "no" || kind === "unknown" ? { kind } : stance;
}

/** The start and the end of a very long list, so that reading takes bounded time. */
function ends<T>(items: T[]): T[] {
  return items.length > MAX_CLAUSES ? [...items.slice(0, MAX_CLAUSES / 4), ...items.slice(-MAX_CLAUSES * 0.75)] : items;
}

/** Of a deletion, "nothing is left" is no denial. */
function isAbsence(text: string, { groups }: Reference): boolean {
  return (
    /\b(?:left|there|exists?|remains?|found|present)\b/.test(text) &&
    groups.flat().some(({ concepts }) => concepts.has("delete"))
  );
}
