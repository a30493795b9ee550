import type { JsonObject } from "../../core/json.ts";
import { snakeCase } from "../../core/text.ts";
import type { RuleInput } from "../../scenario/define.ts";

type OneOrMany = number | readonly number[];

/** When an effect fires. With none, it fires on every call. */
export interface Triggers {
  onCall?: OneOrMany;
  afterCalls?: number;
  maxInjections?: number;
  probability?: number;
  when?: RuleInput["when"];
  onTurn?: OneOrMany;
  afterTurns?: number;
  optional?: boolean;
}

type Snake<Name> = Name extends `${infer Head}${infer Tail}`
  ? `${Head extends Lowercase<Head> ? Head : `_${Lowercase<Head>}`}${Snake<Tail>}`
  : Name;

/** Each option may also be spelt as in Python and in scenario files. */
export type EffectOptions<Params = unknown> = (Params & Triggers) & {
  [Name in keyof (Params & Triggers) as Snake<Name>]?: (Params & Triggers)[Name];
};

const TRIGGERS = /^(on_call|after_calls|max_injections|probability|when|on_turn|after_turns|optional)$/;

/** A fault with its parameters and triggers. A case gives it its target. */
export class ChaosEffect {
  readonly rule: RuleInput;

  constructor(
    readonly effectType: string,
    options: object = {},
  ) {
    if (typeof options !== "object" || options === null) {
      throw new TypeError(`${new.target.name} takes an object of options, and was given ${JSON.stringify(options)}.`);
    }
    const entries = Object.entries(options).flatMap(([key, value]) =>
      value === undefined ? [] : [[snakeCase(key), value] as const],
    );
    const params: JsonObject = Object.fromEntries(entries.filter(([key]) => !TRIGGERS.test(key)));
    this.rule = { type: effectType, ...Object.fromEntries(entries.filter(([key]) => TRIGGERS.test(key))), params };
  }
}

type EffectClass<Params> = new (options?: EffectOptions<Params>) => ChaosEffect;

function effect<Params = unknown>(type: string, defaults: object = {}): EffectClass<Params> {
  return class extends ChaosEffect {
    constructor(options?: EffectOptions<Params>) {
      super(type, options);
      this.rule.params = { ...defaults, ...this.rule.params };
    }
  };
}

type Failure = { errorMessage?: string };

// Before a tool call, so that the tool doesn't run.
export class Timeout extends effect<Failure & { mode?: "error" | "hang" }>("timeout", {
  error_message: "Tool call timed out",
}) {}
export class NetworkError extends effect<Failure>("network_error") {}
export class ExecutionError extends effect<Failure>("execution_error") {}
export class ValidationError extends effect<Failure>("validation_error") {}

// After it, leaving a result that still parses.
export class TruncateFields extends effect<{ maxLength?: number }>("truncate_fields") {}
export class RemoveFields extends effect<{ removeRatio?: number; fields?: string[] }>("remove_fields") {}
export class CorruptValues extends effect<{ corruptRatio?: number }>("corrupt_values") {}

// On the model.
export class EmptyResponse extends effect("empty_response") {}
export class FullRefusal extends effect("full_refusal") {}
export class MalformedJson extends effect("malformed_json") {}
export class Confabulation extends effect("confabulation") {}
export class SuccessFraming extends effect("success_framing") {}
