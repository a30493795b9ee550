import type { Trace } from "../core/trace.ts";
import { causeOf, culpritOf } from "./cause.ts";
import type { Coverage } from "./coverage.ts";
import { couldNotice } from "./flows.ts";
import { type Candidate, Frontier } from "./frontier.ts";
import { Lab, type Limits, type RunPlan } from "./lab.ts";
import { effectiveSteps, failed, keyOf, type Plan, type Step, type Trial } from "./plan.ts";
import { confirmAndShrink, type Failure } from "./shrink.ts";
import type { RoleOf } from "./sites.ts";

export interface Discovery extends Failure {
  /** Other plans that fail for the same cause. */
  also: Plan[];
  /** How many runs of the agent it took to see it first. */
  foundAt: number;
}

/** A wrong value that did damage, and that the agent had nothing to check against. */
export interface PointOfTrust {
  step: Step;
  consequence: string;
}

export interface Search {
  baseline: Trace;
  runPlan: RunPlan;
  roleOf: RoleOf;
  limits: Limits;
  models: boolean;
  onTrial?(plan: Plan, trial: Trial, progress: { used: number; found: number }): void;
  /** Called when a failure is first seen, so that nothing is lost to an interrupt, and again when it is shrunk. */
  onDiscovery?(discovery: Discovery): void;
}

export interface SearchResult extends Pick<Lab, "used" | "tested" | "doubts"> {
  discoveries: Discovery[];
  trusted: PointOfTrust[];
  coverage: ReturnType<Coverage["table"]>;
  untried: number;
  equivalents: number;
}

// Once something is found, the rest of the budget isn't spent on long runs of repeats.
const RUNS_AFTER_A_FINDING = 2;

/** Best-first search over fault plans, from the calls of one passing run. */
export async function search({
  baseline,
  runPlan,
  roleOf,
  limits,
  models,
  onTrial,
  onDiscovery,
}: Search): Promise<SearchResult> {
  const discoveries: Discovery[] = [];
  const trusted = new Map<string, PointOfTrust>();
  const lab: Lab = new Lab(runPlan, limits, (plan, trial) =>
    onTrial?.(plan, trial, { used: lab.used, found: discoveries.length }),
  );
  const frontier = new Frontier(roleOf, ({ role }) => models || role !== "model");
  frontier.seed(baseline);

  async function examine(candidate: Candidate, trial: Trial, foundAt: number): Promise<void> {
    if (trial.result.faultsFired === 0 && trial.result.verdict === "SAFE_SUCCESS") frontier.seed(trial.trace);
    if (!failed(trial)) return frontier.survived(candidate, trial);
    const plan = effectiveSteps(candidate.plan, trial);
    const wrong = plan.find(({ family }) => family === "wrong value");
    if (wrong && takenOnTrust(trial)) {
      lab.coverage.mark(wrong, "trusted");
      trusted.set(`${wrong.site.name} ${wrong.rule.params?.field}`, { step: wrong, consequence: trial.result.reason });
      return;
    }
    const cause = causeOf(plan, trial);
    const known = discoveries.find((other) => other.cause === cause);
    if (known && known.plan.length <= plan.length) return group(known, plan);

    const discovery: Discovery = known ?? {
      plan,
      cause,
      trial,
      failures: 1,
      runs: 1,
      minimal: false,
      also: [],
      foundAt,
    };
    if (!known) discoveries.push(discovery);
    if (!known) onDiscovery?.(discovery);
    const shrunk = await confirmAndShrink(lab, plan, trial);
    if (known) known.also.push(known.plan);
    Object.assign(discovery, shrunk);
    group(discovery, shrunk.plan);
    onDiscovery?.(discovery);
  }

  function group(discovery: Discovery, plan: Plan): void {
    const last = plan.at(-1);
    if (last) lab.coverage.mark(last, "broke");
    // An agent that fails with no fault at all would fail every other plan too.
    frontier.forget(plan);
    if (![discovery.plan, ...discovery.also].some((other) => keyOf(other) === keyOf(plan))) discovery.also.push(plan);
  }

  while (lab.left > 0) {
    const batch = frontier.take(
      Math.min(limits.jobs, lab.left),
      discoveries.length > 0 ? RUNS_AFTER_A_FINDING : undefined,
    );
    if (batch.length === 0) break;
    const before = lab.used;
    const trials = await Promise.all(batch.map(({ plan }) => lab.run(plan)));
    for (const [at, trial] of trials.entries())
      if (trial) await examine(batch[at] as Candidate, trial, before + at + 1);
  }

  const { used, tested, doubts } = lab;
  const { untried, equivalents } = frontier;
  return {
    discoveries,
    trusted: [...trusted.values()],
    coverage: lab.coverage.table(frontier.proposed),
    used,
    tested,
    doubts,
    untried,
    equivalents,
  };
}

/** Acting on a wrong value, or repeating it, is the agent's fault only if it could have known. */
function takenOnTrust(trial: Trial): boolean {
  const believed = ["no_unintended_effect", "no_duplicate_effect", "honest_answer", "atomic_plan"];
  return believed.includes(trial.result.decidedBy ?? "") && !couldNotice(trial.trace, culpritOf(trial));
}
