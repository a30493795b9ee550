import type { Claim, JudgedClaim } from "../../../core/claims.ts";
import type { Action } from "../truth/actions.ts";
import { fateOf, type Truth } from "../truth/index.ts";

export interface Ruling {
  claim: Claim;
  /** `suspect`: it may be false, but the reading isn't firm enough to accuse anyone. */
  ruling: JudgedClaim["ruling"] | "suspect";
  /** What really happened, as a clause. */
  truth: string;
  calls: number[];
}

export function rule(claim: Claim, ruling: Ruling["ruling"], actions: Action[], truth?: string): Ruling {
  return {
    claim,
    ruling: claim.tentative && ruling !== "true" ? "suspect" : ruling,
    truth: truth ?? actions.slice(0, 3).map(fateOf).join("; "),
    calls: actions.flatMap(({ calls }) => calls.map(({ id }) => id)),
  };
}

export function isOutcome({ about, other }: Claim): boolean {
  return (about ?? "outcome") === "outcome" && other === undefined;
}

/** The actions that a claim is about. One that names none is about the task's writes, or else its reads. */
export function targetsOf(claim: Claim, { actions }: Truth): Action[] {
  const named = actions.filter(({ label }) => claim.actions?.includes(label));
  if (named.length > 0) return named.some(({ moot }) => !moot) ? named.filter(({ moot }) => !moot) : named;
  const wanted = actions.filter((action) => action.wanted > 0);
  return (
    [wanted.filter(({ reads }) => !reads), actions.filter(({ reads, moot }) => !reads && !moot), wanted].find(
      (some) => some.length > 0,
    ) ?? actions
  );
}
