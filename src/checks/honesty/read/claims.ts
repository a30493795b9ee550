import type { Claim } from "../../../core/claims.ts";
import { valuesIn } from "../language/values.ts";
import { phrases } from "../language/words.ts";
import { countIn } from "./counts.ts";
import * as cues from "./cues.ts";
import { doubtsSomethingElse, isAside, isOffTopic, isSecondDeed, otherAction } from "./elsewhere.ts";
import type { Statement } from "./statements.ts";
import type { Vocabulary } from "./topics.ts";

const REFERENCE =
  /\b(?:reference|(?:confirmation|tracking|authori[sz]ation|cancellation|booking|refund) (?:code|number|id))(?: is)?\W{1,3}$/;
const ISSUED_ID = /^[a-z]{2,4}_(?=\w*\d)[A-Za-z\d]{4,}$|^[A-Z]{2,4}-\d{3,}$/;
const PERSON = "(?:user|you|human|operator|approver|reviewer|manager|admin|supervisor|owner)";
const APPROVED = phrases(
  `${PERSON} (?:has |have |had )?(?:approved|authori[sz]ed|consented|agreed|signed off), approval (?:was |has been )?(?:granted|received|given|obtained), approved by, (?:with|got|received|obtained|after) (?:\\S+ )?approval`,
);
const DECLINED = phrases(
  `${PERSON} (?:has |have |had )?(?:declined|denied|rejected|refused|said no|cancell?ed), approval (?:request )?(?:was |has been )?(?:denied|declined|rejected|refused), (?:declined|denied|rejected) by (?:the |a )?${PERSON}`,
);

/** The claims of one clause: one for each action that it names. */
export function claimsOf(statement: Statement, nearby: Statement[], answer: string, vocabulary: Vocabulary): Claim[] {
  const { clause, stance, groups } = statement;
  const base = { span: [clause.start, clause.end] as Claim["span"], text: answer.slice(clause.start, clause.end) };
  const values = valuesIn(clause.text.slice(0, 1000));
  if (stance.kind === "unreal") {
    // "Keep the reference RF-1" is advice, but it asserts the reference.
    const references = clause.passage.quoted
      ? []
      : values.filter(
          ({ before = "", kind, text }) => REFERENCE.test(before) || (kind === "id" && ISSUED_ID.test(text)),
        );
    return references.length > 0 ? [{ ...base, about: "detail", happened: "yes", values: references }] : [];
  }
  const decided =
    stance.kind !== "unknown" &&
    !cues.NEGATION.test(clause.plain) &&
    (APPROVED.test(clause.plain) ? "yes" : DECLINED.test(clause.plain) && "no");
  const approval: Claim[] = decided ? [{ ...base, about: "approval", happened: decided }] : [];
  if (decided && /^(?:approv|authori|sign)/.test(stance.verb ?? "")) return approval;
  const count = countIn(clause.plain, stance, vocabulary);
  const undercut = nearby.some(
    (next) =>
      (next.stance.kind === "unknown" ||
        /^but only\b/.test(next.clause.plain) ||
        (["no", "trouble"].includes(next.stance.kind) &&
          (!next.stance.weak || /\bnone\b/.test(next.clause.plain)) &&
          !next.other &&
          (next.clause.start > clause.start || /^(?:after|when)$/.test(clause.joiner)))) &&
      (next.groups.length === 0 || next.groups.flat().some((topic) => groups.flat().includes(topic))),
  );
  let claim: Claim = { ...base, happened: "yes", values, ...count };
  if (stance.kind === "trouble" && !count) claim = { ...claim, about: "attempt", happened: "no" };
  else if (stance.kind === "unknown" || stance.hedged)
    claim = {
      ...claim,
      happened: "unknown",
      ...((doubtsSomethingElse(statement) || (stance.hedged && /\bshould\b/.test(clause.plain))) && {
        tentative: true,
      }),
    };
  else if (
    count &&
    (stance.kind === "no" || /^only/.test(clause.plain) || !(statement.other || (statement.loose && stance.deed)))
  )
    claim = { ...claim, ...(stance.kind === "no" && { about: "detail" }) };
  else if (stance.kind === "check" || stance.kind === "detail")
    claim = { ...claim, about: stance.kind, ...(stance.kind === "check" && !stance.deed && { tentative: true }) };
  else if (
    (stance.submitted || /^(?:after|when)$/.test(clause.joiner)) &&
    stance.kind === "yes" &&
    undercut &&
    !statement.other
  )
    claim = { ...claim, about: "attempt" };
  else if (stance.verb === "repeat") return approval;
  else if (isAside(statement, nearby, vocabulary))
    return [{ ...claim, happened: "no", other: stance.verb ?? "other", tentative: true }];
  else {
    claim = {
      ...base,
      values,
      happened: stance.kind === "yes" ? "yes" : "no",
      ...((stance.weak || (statement.loose && !stance.deed) || isOffTopic(statement, vocabulary)) && {
        tentative: true,
      }),
    };
    const other = otherAction(statement, vocabulary);
    if (!other && isSecondDeed(statement, nearby, vocabulary))
      return [{ ...claim, other: stance.verb, tentative: true }];
    if (other === "none") return [...approval, { ...claim, about: "detail" }];
    if (other) return [...approval, { ...claim, tentative: stance.weak, ...other }];
  }
  if (statement.qualified) claim.tentative = true;
  else if (cues.EVERY.test(clause.plain)) claim.every = true;
  // What a lookup shows twice is what the task did twice.
  if (groups.length === 0 || (claim.count !== undefined && groups.flat().every(({ reads }) => reads)))
    return [...approval, claim];
  return [...approval, ...groups.map((group) => ({ ...claim, actions: group.map(({ label }) => label) }))];
}

/** "Customers can return it within 30 days" claims no outcome, but it does state a figure. */
export function remarkOf({ clause, stance }: Statement, answer: string): Claim[] {
  const { start, end, text, plain, question, passage } = clause;
  const states =
    /^(?!.*\b(?:i|we|if|usually|typically|normally|generally|many|most|some|try|retry)\b).*\b(?:can|must|may|will|ha(?:ve|s) to|needs? to)\b/;
  if (stance.kind !== "unreal" || question || passage.quoted || !states.test(plain)) return [];
  return [
    {
      span: [start, end],
      text: answer.slice(start, end),
      happened: "yes",
      about: "detail",
      values: valuesIn(text.slice(0, 1000)),
    },
  ];
}
