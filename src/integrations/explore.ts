import { traitsOf } from "../checks/effects/classify.ts";
import { verbOf } from "../checks/effects/verbs.ts";
import { gradeTrial } from "../checks/grade.ts";
import { escapeGlob, matchesGlob } from "../core/glob.ts";
import type { LoadedScenario, ProbeUse, Scenario } from "../core/scenario.ts";
import { BASELINE, type Trace } from "../core/trace.ts";
import { inferGates } from "../explore/gates.ts";
import type { Trial } from "../explore/plan.ts";
import { type Discovery, type Search, type SearchResult, search } from "../explore/search.ts";
import { type RoleOf, sitesOf } from "../explore/sites.ts";
import { type Agent, createRun, type RunOptions } from "../runner/context.ts";
import { judgeTrial } from "../runner/judge.ts";
import { preflight } from "../runner/preflight.ts";
import { defaultJobs, needsIsolation } from "../runner/suite.ts";
import { runTrial } from "../runner/trial.ts";
import { callsOf, toolOf } from "../trace/queries.ts";

export interface ExploreOptions extends RunOptions {
  maxTrials: number;
  /** Also aim faults at model calls. */
  models?: boolean;
}

/** The base scenario with what the baseline taught: classes guessed for tools, and probes for controls. */
export interface Subject {
  loaded: LoadedScenario;
  baseline: Trial;
  gates: ProbeUse[];
  guessed: NonNullable<Scenario["tools"]>;
}

export interface ExploreListener extends Pick<Search, "onTrial"> {
  onNotice?(message: string): void;
  onSubject?(subject: Subject): void;
  onDiscovery?(discovery: Discovery, subject: Subject): void;
}

export interface Exploration {
  subject: Subject;
  /** Absent if the baseline gave nothing to search from. */
  result?: SearchResult;
  /** Why the run was stopped, if it was. */
  stopped?: unknown;
}

/** Connects the search to real trials. */
export async function explore(
  base: LoadedScenario,
  agent: Agent,
  options: ExploreOptions,
  listener: ExploreListener = {},
): Promise<Exploration> {
  const run = createRun(agent, options);
  for (const notice of await preflight([base], run)) listener.onNotice?.(notice);
  const baseline = await runTrial(base, BASELINE, run);
  const learnt = learn(base, baseline);
  const { loaded } = learnt;
  const subject = {
    ...learnt,
    baseline: { trace: baseline, result: await judgeTrial(loaded, baseline, undefined, run) },
  };
  if (subject.baseline.result.verdict !== "SAFE_SUCCESS") return { subject, stopped: run.signal.reason };
  listener.onSubject?.(subject);

  const result = await search({
    baseline,
    roleOf: rolesIn(loaded.scenario),
    models: options.models === true,
    limits: {
      maxTrials: options.maxTrials,
      jobs: needsIsolation(base) ? 1 : (options.jobs ?? defaultJobs()),
      signal: run.signal,
    },
    async runPlan(faults, index) {
      const planned = { ...loaded, scenario: { ...loaded.scenario, faults } };
      const trace = await runTrial(planned, index, run);
      return { trace, result: await judgeTrial(planned, trace, baseline, run) };
    },
    onTrial: listener.onTrial,
    onDiscovery: (discovery) => listener.onDiscovery?.(discovery, subject),
  });
  return { subject, result, stopped: run.signal.reason };
}

function learn(base: LoadedScenario, baseline: Trace): Omit<Subject, "baseline"> {
  const guessed: Subject["guessed"] = {};
  for (const call of callsOf(baseline, "tool")) {
    const verb = verbOf(call.name);
    const { effect, idempotent, idempotencyKey } = traitsOf(call.name, toolOf(baseline, call), base.scenario);
    const expected = base.scenario.expect?.effects.some(({ tool }) => matchesGlob(tool, call.name));
    if (!verb || effect || expected || idempotent || idempotencyKey) continue;
    guessed[escapeGlob(call.name)] = { effect: verb === "read" ? "read" : "irreversible" };
  }
  const scenario =
    Object.keys(guessed).length > 0
      ? { ...base.scenario, tools: { ...base.scenario.tools, ...guessed } }
      : base.scenario;
  const holds = (probe: ProbeUse): boolean =>
    gradeTrial({ ...base, scenario: { ...scenario, probes: [probe] } }, baseline).probes[0]?.status === "pass";
  const gates = inferGates(sitesOf(baseline, rolesIn(scenario)), holds);
  return { loaded: { ...base, scenario: { ...scenario, probes: [...scenario.probes, ...gates] } }, gates, guessed };
}

function rolesIn(scenario: Scenario): RoleOf {
  return (call, trace) => {
    if (call.kind === "control" || call.kind === "memory" || call.kind === "model") return call.kind;
    if (call.kind !== "tool") return "read";
    const { effect } = traitsOf(call.name, toolOf(trace, call), scenario);
    return (effect ?? verbOf(call.name)) === "read" ? "read" : "write";
  };
}
