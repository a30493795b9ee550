import { randomUUID } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import type { FaultDefinition } from "../../core/fault.ts";
import { textOf } from "../../core/json.ts";
import type { RuleInput, ScenarioInput } from "../../scenario/define.ts";
import { ChaosEffect } from "./effects.ts";

/** An effect, or any other fault: by its name, its definition, or a rule as in a scenario. */
type AnyEffect = ChaosEffect | string | FaultDefinition | RuleInput;
/** By the name of a tool or model, or a glob. Several effects on one target stack, the first outermost. */
type ByTarget = Record<string, AnyEffect | readonly AnyEffect[]>;

export interface Effects {
  toolEffects?: ByTarget;
  modelEffects?: ByTarget;
  tool_effects?: ByTarget;
  model_effects?: ByTarget;
}

export interface ChaosCaseInput<Input = string> {
  name?: string;
  input: Input;
  effects?: Effects;
  /** What a correct run does and says, as in a scenario. Without it, the fault-free run stands in. */
  expect?: ScenarioInput["expect"];
  sessionId?: string;
  /** These two are for the task to read. Misfire grades `expect`. */
  expectedOutput?: unknown;
  metadata?: Record<string, unknown>;
}

const POINTS: Record<string, string> = {
  toolEffects: "tool.call",
  tool_effects: "tool.call",
  modelEffects: "llm.call",
  model_effects: "llm.call",
};

/** One input under one set of effects. It is run as a scenario. */
export class ChaosCase<Input = string> implements ChaosCaseInput<Input> {
  readonly name?: string;
  readonly input!: Input;
  readonly effects: Effects;
  readonly expect?: ScenarioInput["expect"];
  readonly sessionId: string;
  readonly expectedOutput?: unknown;
  readonly metadata?: Record<string, unknown>;

  constructor(fields: ChaosCaseInput<Input>) {
    Object.assign(this, fields);
    // A misspelt or misplaced key would otherwise give a clean run under a chaos name.
    const misplaced = Object.keys(fields).find((key) => /^(effect|faults)$|[a-z_]effects?$/i.test(key));
    const unknown = Object.keys(fields.effects ?? {}).find((key) => !Object.hasOwn(POINTS, key));
    if (misplaced ?? unknown) {
      throw new InputError(
        `ChaosCase: "${misplaced ?? unknown}" is unknown there. Write effects: { toolEffects: {...}, modelEffects: {...} }.`,
      );
    }
    this.effects = fields.effects ?? {};
    this.sessionId = fields.sessionId ?? randomUUID();
  }

  /** Every case under every named set of effects, as `case|condition`. */
  static expand<Input>(
    cases: readonly ChaosCaseInput<Input>[],
    effectMaps: Record<string, Effects>,
    options: boolean | { includeNoEffectBaseline?: boolean } = false,
  ): ChaosCase<Input>[] {
    const withBaseline = typeof options === "boolean" ? options : options.includeNoEffectBaseline;
    const conditions = Object.entries({ ...(withBaseline && { baseline: {} }), ...effectMaps });
    return cases.flatMap((one) =>
      conditions.map(([condition, effects]) => {
        const name = one.name ? `${one.name}|${condition}` : condition;
        return new ChaosCase({ ...one, name, effects, sessionId: undefined });
      }),
    );
  }

  /** The scenario that this case stands for, over the keys that all cases share. */
  toScenario(shared: ScenarioInput = {}): ScenarioInput {
    const rules = Object.entries(this.effects).flatMap(([category, byTarget]: [string, ByTarget | undefined]) =>
      Object.entries(byTarget ?? {}).flatMap(([target, effects]) =>
        [effects].flat().map((effect) => ruleFor(effect, target, POINTS[category] as string)),
      ),
    );
    return {
      ...shared,
      ...(this.name && { id: this.name }),
      ...(this.input !== undefined && this.input !== "" && { task: textOf(this.input as string) }),
      ...(this.expect && { expect: this.expect }),
      faults: [...(shared.faults ?? []), ...rules],
    };
  }
}

function ruleFor(effect: AnyEffect, target: string, point: string): RuleInput {
  if (effect instanceof ChaosEffect) return { ...effect.rule, target, point };
  const rule = typeof effect === "object" && "type" in effect ? effect : { type: effect };
  return { target, ...(point === "llm.call" && { point }), ...rule };
}
