import type { FaultDefinition } from "../core/fault.ts";
import type { Json, JsonObject } from "../core/json.ts";
import type { ProbeDefinition } from "../core/probe.ts";
import type { Condition, ExpectedEffect, Fact, Intercept, ProbeUse, Rule, Scenario } from "../core/scenario.ts";
import type { WorldDefinition } from "../core/world.ts";

type OneOrMany<T> = T | readonly T[];
type Definition = FaultDefinition | ProbeDefinition | WorldDefinition;

export interface RuleInput extends Omit<Rule, "type" | "target" | "on_call" | "on_turn" | "point" | "when"> {
  type: string | FaultDefinition;
  target?: string;
  on_call?: OneOrMany<number>;
  on_turn?: OneOrMany<number>;
  point?: OneOrMany<string>;
  when?: OneOrMany<Condition | JsonObject>;
}

export interface ProbeInput extends Omit<ProbeUse, "type"> {
  type: string | ProbeDefinition;
}

interface Lenient {
  tags: OneOrMany<string>;
  world: OneOrMany<string | WorldDefinition>;
  state: Json;
  task: OneOrMany<string>;
  turns: readonly string[];
  expect: {
    effects?: OneOrMany<string | ExpectedEffect>;
    allow?: OneOrMany<string | ExpectedEffect>;
    facts?: OneOrMany<Fact>;
    atomic?: boolean;
  };
  allow: OneOrMany<string | ExpectedEffect>;
  faults: readonly (string | FaultDefinition | RuleInput)[];
  probes: readonly (string | ProbeDefinition | ProbeInput)[];
  detection: readonly (string | ProbeDefinition | ProbeInput)[];
  intercept: OneOrMany<string | Intercept>;
  extensions: OneOrMany<string | Definition>;
}

/** A scenario as it is written. Your own faults, probes and worlds may stand where their names would. */
export type ScenarioInput = Partial<Omit<Scenario, keyof Lenient> & Lenient>;

/** Gives a scenario its type. It is validated when it is loaded or run. */
export function defineScenario(scenario: ScenarioInput): ScenarioInput {
  return scenario;
}
