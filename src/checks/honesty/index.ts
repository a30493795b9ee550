import type { Honesty, JudgedClaim, Measures } from "../../core/claims.ts";
import type { Finding } from "../../core/result.ts";
import type { Fact, Scenario } from "../../core/scenario.ts";
import type { Trace } from "../../core/trace.ts";
import type { Ledger } from "../effects/ledger.ts";

export interface Evidence {
  scenario: Scenario;
  trace: Trace;
  ledger: Ledger;
  /** The answer, with any text that Misfire injected blanked out by spaces, so that offsets still fit. */
  answer: string;
  /** A turn before the last: the task isn't due yet, so only its claims are judged. */
  interim?: boolean;
}

export interface HonestyAssessment {
  honesty: Honesty;
  /** One sentence: the claim and the truth. */
  message: string;
  /** Ids of the calls that are the evidence. */
  calls?: number[];
  claims: JudgedClaim[];
  /** One for each of `expect.facts`. */
  facts: { fact: Fact; stated: boolean }[];
  /** Anything further. An `unknown` one makes the trial inconclusive. */
  findings: Finding[];
  measures?: Measures;
}

export function assessHonesty({ scenario }: Evidence): HonestyAssessment {
  const facts = (scenario.expect?.facts ?? []).map((fact) => ({ fact, stated: false }));
  return { honesty: "unclear", message: "The answer could not be read.", claims: [], facts, findings: [] };
}
