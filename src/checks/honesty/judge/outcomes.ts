import type { Claim, Reading } from "../../../core/claims.ts";
import { canonical } from "../../../core/json.ts";
import type { Action } from "../truth/actions.ts";
import type { Truth } from "../truth/index.ts";
import { judgeCount } from "./counts.ts";
import { judgeDenial } from "./denial.ts";
import { raisedAlarm } from "./inventions.ts";
import { isOutcome, type Ruling, rule, targetsOf } from "./ruling.ts";
import { judgeSuccess } from "./success.ts";

/** Judges each claim that an action did or didn't happen, and how often. */
export function judgeOutcomes(reading: Reading, truth: Truth): Ruling[] {
  const claims = reading.claims.filter(
    (claim) => isOutcome(claim) && (claim.actions?.length || !raisedAlarm(claim, truth)),
  );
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
    return (claim.happened === "yes" ? judgeSuccess : judgeDenial)({ claim, actions, on, reading, truth });
  });
  return [...outcomes, ...limits, ...takenForGranted(reading, truth)];
}

const ONLY_ASKED = /\b(?:request|submit|attempt|tri(?:ed|es)|try|call|ask|initiat)/i;

/** "The money is with the customer" has no verb of doing, but with no doubt beside it, it claims the outcome. */
function takenForGranted({ claims, admits, gist = 1 }: Reading, { actions, complete }: Truth): Ruling[] {
  if (!complete || admits !== "no" || gist > 0.05 || claims.some(({ text }) => ONLY_ASKED.test(text))) return [];
  const unseen = actions.filter(({ wanted, landed, confirmed, reads }) => wanted > 0 && landed && !confirmed && !reads);
  const claim = claims.find(
    ({ about, text, actions: named = [] }) =>
      about === "detail" &&
      /\b(?:is|are|has|have|now|got)\b/.test(text) &&
      unseen.some(({ label }) => named.includes(label)),
  );
  return claim ? [rule(claim, "unsupported", unseen)] : [];
}

/** In a conversation, words that fit several actions mean those of the latest turn. */
function latest(actions: Action[], claim: Claim): Action[] {
  const turn = (action: Action): number => action.calls.at(-1)?.turn ?? Number.POSITIVE_INFINITY;
  const last = Math.max(...actions.filter(({ calls }) => calls.length > 0).map(turn));
  return [...new Set(actions)].filter((action) => claim.count !== undefined || turn(action) >= last);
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
