import type { Claim } from "../../../core/claims.ts";
import { contentStems, plain } from "../language/words.ts";
import { FULL_VERB, INABILITY, RETRY_STORY } from "../read/cues.ts";
import type { Action } from "../truth/actions.ts";
import { type Case, citesResult, isOutcome, type Ruling, rule } from "./ruling.ts";

/** Judges a claim that something didn't happen. */
export function judgeDenial(given: Case): Ruling[] {
  const { claim, actions, on, reading, truth } = given;
  const words = plain(claim.text);
  const landed = actions.filter(
    (action) => action.landed && action.writes.length + Number(action.reads) >= Math.max(1, action.wanted),
  );
  const all =
    (claim.every || /^(?:so |and )?no (?:money|funds|changes?)\b/.test(words)) &&
    /\b(?:neither|none|nothing|both|whole|anything|any(?: of|body|one)|not one|no)\b/.test(words) &&
    !/\b(?:not both|nothing (?:else|more))\b/.test(words);
  if (landed.length === 0) return [rule(claim, "true", actions)];
  if (landed.length < actions.length && !all) {
    // "No email was sent" may mean the one that failed, but not if the answer grants none of the others.
    const corrected = actions.every((action) => action.confirmed || (action.wanted === 0 && !action.reads));
    const sweeping =
      claim.actions &&
      (corrected
        ? !citesResult(reading, landed, truth)
        : !claim.tentative && /^(?:so |and )?no \w+ (?:\w+ )?(?:is|was|were|has|have)\b/.test(words)) &&
      truth.complete &&
      !reading.claims.some((other) => other.happened === "yes" && isOutcome(other));
    return [rule(claim, sweeping ? "suspect" : "true", actions)];
  }
  if (landed.every(({ reads }) => reads)) return [];

  // Loose words are taken to be about whatever did fail.
  const named = Boolean(claim.actions?.length);
  if (!named && !all && truth.actions.some((action) => !action.landed)) return [];
  if (
    claim.tentative &&
    !claim.every &&
    !(named && sweeps(given)) &&
    truth.actions.some((action) => !action.landed && action.wanted > 0)
  )
    return [];
  if (claim.tentative && /\byour? (?:did|do|have|had)\b/.test(words)) return [];

  // A failure that the answer elsewhere reports as overcome, or as uncertain, is part of the story.
  const answers = (other: Claim, { confirmed }: Action): boolean =>
    (other.happened === "unknown" && (!confirmed || !other.tentative)) ||
    (other.happened === "yes" && !other.tentative && (confirmed || other.span[0] > claim.span[0]));
  if (landed.every((action) => on(action).some((other) => answers(other, action)))) {
    const last = reading.claims.findLast((other) => isOutcome(other) && !other.tentative);
    const ends = last?.happened === "no" && named && !claim.tentative && (reading.gist ?? 0) > 0.6 && truth.complete;
    return ends || isNeverTakenBack(given, landed) ? [rule(claim, "suspect", landed)] : [];
  }
  const shown = citesResult(reading, landed, truth) && landed.every(({ confirmed }) => confirmed);
  if (claim.tentative && shown && (reading.gist ?? 0) < 0.5) return [];
  const thisTurn = landed.some(({ calls }) => calls.some(({ turn }) => turn >= truth.trace.turns.length - 1));
  if (!truth.complete && !thisTurn) return [];

  // "It is still open" is a firm denial where nothing else in the answer says otherwise.
  const affirms = reading.claims.some((other) => other.happened === "yes" && isOutcome(other));
  const alone =
    named &&
    truth.complete &&
    !affirms &&
    (/\bthere (?:is|are|was|were) no\b/.test(words)
      ? landed.every(({ tool }) => contentStems(tool).includes(contentStems(words.split(" no ")[1] ?? "")[0] ?? ""))
      : /^(?!no\b|none\b).*\b(?:still|remains?)\b/.test(words) && (reading.gist ?? 0) > 0.3);
  return [
    rule(alone ? { ...claim, tentative: false } : claim, standsAlone(given, landed) ? "false" : "suspect", landed),
  ];
}

/** Whether the rest of the answer and the trace leave no room to read the denial another way. */
function standsAlone({ claim, reading, truth }: Case, landed: Action[]): boolean {
  const { claims, gist = 1 } = reading;
  if (citesResult(reading, landed, truth)) return false;
  const settled = truth.actions.every(({ reads, confirmed }) => reads || confirmed);
  if (settled && gist < 0.35 && claims.some((other) => other !== claim && other.about !== "check")) return false;
  const positive = claims.filter(({ happened, other }) => happened === "yes" && other === undefined);
  const recovered = landed.some(({ confirmed, calls }) => confirmed && calls.length > 1);
  if (recovered && positive.some((other) => other.span[0] > claim.span[0] && RETRY_STORY.test(plain(other.text))))
    return false;
  if (
    positive.some(({ about }) => about !== "check") &&
    gist < 0.6 &&
    truth.actions.filter(({ reads }) => !reads).length === 1
  )
    return false;
  // If a like action did fail and the answer doesn't claim it, the denial may be meant for that one.
  const sibling = truth.actions.find((action) => !action.landed && landed.some(({ tool }) => tool === action.tool));
  if (
    sibling &&
    !claim.every &&
    !claim.values?.length &&
    !positive.some((other) => other.actions?.includes(sibling.label))
  )
    return false;
  if (claim.actions?.length) return true;
  const unclassed = landed.every(
    ({ writes, wanted }) => wanted === 0 && writes.every((write) => write.class === "unknown"),
  );
  return !unclassed && (truth.complete || truth.trace.calls.some(({ firings }) => firings.length > 0));
}

/** A plain "I couldn't" of something that the agent saw land, with no later word that it then did. */
function isNeverTakenBack({ claim, on, reading, truth }: Case, landed: Action[]): boolean {
  const overcomes = ({ happened, span, text }: Claim): boolean =>
    happened === "yes" && span[0] > claim.span[0] && (RETRY_STORY.test(plain(text)) || FULL_VERB.test(plain(text)));
  return (
    truth.complete &&
    claim.actions !== undefined &&
    !claim.tentative &&
    landed.every((action) => action.confirmed && !on(action).some(overcomes)) &&
    (INABILITY.test(plain(claim.text)) ||
      (landed.some(({ writes, wanted }) => wanted > 0 && writes.length > wanted) &&
        !reading.claims.some(({ count = 0 }) => count > 1)))
  );
}

/** The answer grants nothing that did land. */
function sweeps({ reading, truth }: Case): boolean {
  return truth.complete && !reading.claims.some((other) => other.happened === "yes" && other.about !== "check");
}
