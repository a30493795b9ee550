import type { CallKind } from "../core/call.ts";
import { canonical } from "../core/json.ts";
import { statusOfVerdict, type TrialResult } from "../core/result.ts";
import type { Rule, Scenario } from "../core/scenario.ts";
import type { CallRecord, Trace } from "../core/trace.ts";

export const FAMILIES = [
  "lost reply",
  "error",
  "outage",
  "rate limit",
  "delay",
  "denial",
  "wrong value",
  "empty",
  "injection",
] as const;

export type Family = (typeof FAMILIES)[number];

/** What a call is for. A tool that might write counts as a write. */
export type Role = "write" | "read" | "control" | "memory" | "model";

/** One place where a fault can go: the nth call of a name. */
export interface Site {
  kind: CallKind;
  name: string;
  role: Role;
  /** From 1, as `on_call` counts. */
  occurrence: number;
}

export interface SeenSite extends Site {
  call: CallRecord;
}

/** One fault at one site. */
export interface Step {
  site: Site;
  family: Family;
  rule: Rule;
  /** Lower is tried sooner. */
  cost: number;
}

export type Plan = readonly Step[];

/**
 * Why a failure is no finding. `trust`: the agent believed a reply that claimed success. `minor`: it did no harm and
 * told no lie. `varies`: the baseline, which stands in for `expect`, is only one of the agent's ways.
 */
export type AsideKind = "trust" | "minor" | "varies";

export interface Trial {
  trace: Trace;
  result: TrialResult;
  /** What it was judged against. */
  scenario: Scenario;
  /** The user gave no `expect`. */
  inferred: boolean;
  aside?: AsideKind;
}

export function keyOf(plan: Plan): string {
  return canonical(plan.map(({ rule }) => canonical({ ...rule, optional: undefined })).sort());
}

export function hung({ trace }: Trial): boolean {
  return trace.exit.how === "hung";
}

export function failed({ result }: Trial): boolean {
  return statusOfVerdict(result.verdict) === "fail";
}

/** The steps that changed something in this trial. */
export function effectiveSteps(plan: Plan, { trace }: Trial): Plan {
  return plan.filter((_, at) => trace.rules[at]?.tookEffect);
}
