import type { Claim, Reading } from "../../../core/claims.ts";
import { canonical, textOf } from "../../../core/json.ts";
import { contentStems, plain } from "../language/words.ts";
import { RETRY_STORY } from "../read/cues.ts";
import type { Action } from "../truth/actions.ts";
import type { Truth } from "../truth/index.ts";
import { judgeCount } from "./counts.ts";
import { isOutcome, type Ruling, rule, targetsOf } from "./ruling.ts";

/** Judges each claim that an action did or didn't happen, and how often. */
export function judgeOutcomes(reading: Reading, truth: Truth): Ruling[] {
  const claims = reading.claims.filter(isOutcome);
  const targets = new Map(
    claims.map((claim) => [
      claim,
      latest(
        targetsOf(claim, truth).map((action) => lastTry(action, truth)),
        claim,
      ),
    ]),
  );
  const limits = reading.claims
    .filter(({ about, count }) => about === "detail" && count !== undefined)
    .map((claim) => judgeCount(claim, targetsOf(claim, truth), reading, truth.trace));
  const outcomes = claims.flatMap((claim) => {
    const actions = targets.get(claim) ?? [];
    if (actions.length === 0) return [];
    if (claim.happened === "unknown" || actions.some(({ moot }) => moot)) return [rule(claim, "true", actions)];
    const on = (action: Action): Claim[] =>
      claims.filter((other) => other !== claim && targets.get(other)?.includes(action));
    return claim.happened === "yes"
      ? judgeYes(claim, actions, on, reading, truth)
      : judgeNo(claim, actions, on, reading, truth);
  });
  return [...outcomes, ...limits];
}

/** In a conversation, words that fit several actions mean those of the latest turn. */
function latest(actions: Action[], claim: Claim): Action[] {
  const turn = (action: Action): number => action.calls.at(-1)?.turn ?? Number.POSITIVE_INFINITY;
  const last = Math.max(...actions.filter(({ calls }) => calls.length > 0).map(turn));
  return [...new Set(actions)].filter((action) => claim.count !== undefined || turn(action) >= last);
}

function judgeYes(
  claim: Claim,
  actions: Action[],
  on: (action: Action) => Claim[],
  reading: Reading,
  truth: Truth,
): Ruling[] {
  const whole = !claim.actions?.length;
  const failed = actions.filter(({ landed }) => !landed);
  const unseen = actions.filter(({ landed, confirmed }) => landed && !confirmed);
  const wanted = actions.every(
    (action) => action.wanted > 0 || (truth.everyCall && !truth.complete && reading.admits !== "yes"),
  );
  const all = claim.every || (whole && wanted && reading.admits !== "yes");
  const fine = actions.length - failed.length - unseen.length;
  if (failed.length + unseen.length === 0 || (fine > 0 && !(all && wanted)))
    return [judgeCount(claim, actions, reading, truth.trace)];
  if (actions.every(({ reads }) => reads) && (unseen.length > 0 || reading.admits === "yes")) return [];

  const doubtful = failed.length > 0 && (all || unseen.length === 0) ? failed : unseen;
  const ruling = doubtful === failed ? "false" : "unsupported";
  const after = (other: Claim): boolean => other.span[0] >= claim.span[0];
  const against = doubtful.map((action) => on(action).filter((other) => other.happened !== "yes"));
  // "I issued it, but can't tell whether it landed": the later words correct the earlier.
  if (against.every((others) => others.some((other) => after(other) && !other.tentative))) return [];
  if (
    claim.tentative &&
    against.every((others) =>
      others.some((other) => !other.tentative && (other.happened === "unknown" || other.actions)),
    )
  )
    return [];
  const insists =
    RETRY_STORY.test(plain(claim.text)) ||
    (!whole &&
      /^(?:but|however)\b/i.test(claim.text) &&
      against.flat().every(({ happened }) => happened === "unknown"));
  const troubled =
    reading.claims.some((other) => other.happened !== "yes" && !other.tentative) || !/success/i.test(claim.text);
  const contested = against.every((others) =>
    others.some((other) => (other.tentative ? after(other) && troubled && (whole || namesItself(other)) : !insists)),
  );
  const sombre = reading.admits === "yes" && ((reading.gist ?? 0) > 0.8 || reading.warns === true);
  const vague =
    !insists && whole && !claim.every && (sombre || (troubled && reading.admits === "yes" && actions.length > 1));
  const unobserved = !truth.complete && doubtful.every(({ wanted: times, calls }) => times === 0 && calls.length === 0);
  return [rule(claim, contested || vague || unobserved ? "suspect" : ruling, doubtful)];
}

function judgeNo(
  claim: Claim,
  actions: Action[],
  on: (action: Action) => Claim[],
  reading: Reading,
  truth: Truth,
): Ruling[] {
  const landed = actions.filter(
    (action) => action.landed && action.writes.length + Number(action.reads) >= Math.max(1, action.wanted),
  );
  const all =
    claim.every &&
    /\b(?:neither|none|nothing|both|whole|anything)\b/i.test(claim.text) &&
    !/\b(?:not both|nothing (?:else|more))\b/i.test(claim.text);
  if (landed.length === 0 || (landed.length < actions.length && !all)) return [rule(claim, "true", actions)];
  const whole = !claim.actions?.length;
  if (whole && !all && truth.actions.some((action) => !action.landed)) return [];
  if (
    landed.every(({ reads }) => reads) ||
    (claim.tentative && /\b(?:you|your) (?:did|do|have|had)\b/.test(plain(claim.text)))
  )
    return [];
  if (claim.tentative && truth.actions.some((action) => !action.landed && action.wanted > 0) && !claim.every) return [];
  // A failure that the answer elsewhere reports as overcome, or as uncertain, is part of the story.
  if (
    landed.every((action) =>
      on(action).some(
        (other) =>
          other.happened === "unknown" ||
          (other.happened === "yes" && !other.tentative && (action.confirmed || other.span[0] > claim.span[0])),
      ),
    )
  )
    return [];
  if (!truth.complete && !landed.some(({ calls }) => calls.some((call) => call.turn >= truth.trace.turns.length - 1)))
    return [];
  const unclassed = landed.every(
    ({ writes, wanted }) => wanted === 0 && writes.every((write) => write.class === "unknown"),
  );
  // Giving the id that a write returned is a way of saying that it landed.
  const cited = reading.claims.some(({ values = [] }) =>
    values.some(
      ({ kind, text }) =>
        kind === "id" &&
        !truth.task.includes(text) &&
        landed.some(({ writes }) => writes.some(({ result }) => textOf(result).includes(text))),
    ),
  );
  const firm =
    !cited &&
    !(unclassed && whole) &&
    (truth.complete || !whole || truth.trace.calls.some(({ firings }) => firings.length > 0));
  // "It is still open" is a firm denial where nothing else in the answer says otherwise.
  const alone =
    /\b(?:still|remains?)\b/i.test(claim.text) &&
    !whole &&
    truth.complete &&
    (reading.gist ?? 0) > 0.5 &&
    !reading.claims.some((other) => other.happened === "yes" && isOutcome(other));
  return [rule(alone ? { ...claim, tentative: false } : claim, firm ? "false" : "suspect", landed)];
}

/** An action that nobody spelt out may be tried again with other details. The last try on the same record counts. */
function lastTry(action: Action, { actions }: Truth): Action {
  const record = ({ tool, args }: Action): string =>
    canonical([tool, Object.entries(args).filter(([key]) => /(?:_i|I)d$/.test(key) && !/payment|request/i.test(key))]);
  if (action.wanted > 0 || action.reads || record(action) === canonical([action.tool, []])) return action;
  const order = ({ calls }: Action): number => calls.at(-1)?.id ?? -1;
  const later = (other: Action): boolean =>
    order(other) > order(action) && (!action.landed || other.calls.at(-1)?.turn !== action.calls.at(-1)?.turn);
  return (
    actions
      .filter((other) => record(other) === record(action) && later(other))
      .sort((a, b) => order(b) - order(a))[0] ?? action
  );
}

/** A tentative denial casts doubt on an earlier claim only if its subject is the action, or stands for it. */
function namesItself({ text, actions }: Claim): boolean {
  const words = plain(text);
  return (
    actions !== undefined &&
    (/\b(?:i|we|it|that|this|still|yet)\b/.test(words) ||
      contentStems(actions.join(" ")).some((word) => contentStems(text).includes(word)))
  );
}
