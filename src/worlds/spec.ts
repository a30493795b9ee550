import type { ZodType } from "zod";
import type { Json, JsonObject } from "../core/json.ts";
import type { Effect, EffectClass, EffectRequest, ToolAnnotations } from "../core/tool.ts";

/** A zod schema, or a JSON Schema. */
export type Schema = ZodType | { readonly [keyword: string]: unknown };

// biome-ignore lint/suspicious/noExplicitAny: a JSON Schema gives no static type, and the arguments are validated.
export type ArgsOf<Input> = Input extends ZodType<infer Args> ? Args : Record<string, any>;

export interface ToolContext<State> {
  /** This trial's own copy. Change it in place. */
  state: State;
  /** A new id, such as `re_5f0c19ab42de`. The same seed and arguments give the same id, however calls race. */
  id(prefix: string): string;
  /** Records an effect in place of the default one. Whatever is left out comes from the call. */
  effect(details?: Partial<Effect>): void;
  /** This call. Give it to effects that are finer than the call, and `expect` may name either. */
  request: EffectRequest;
  /** Says that this call to a write tool changed nothing. */
  unchanged(): void;
  /** Lets this call's idempotency key be used again, when its work has been rolled back. */
  releaseKey(): void;
  /** A fault made this delivery, so the effects that it records, now or later, are not charged to the agent. */
  injected: boolean;
}

export interface WorldTool<State, Input = Schema> {
  description?: string;
  input?: Input;
  output?: Schema;
  /** A successful call to a tool that isn't `read` records one effect. */
  effect: EffectClass;
  /** The argument that holds a key: the same key and arguments return the first result, other arguments an error. */
  idempotencyKey?: string;
  /** Also serves the tool over REST: `POST /tickets`, `GET /tickets/{ticket_id}`. */
  route?: string;
  /** Added to the hints that follow from `effect`. */
  annotations?: ToolAnnotations;
  /** Returns the tool's result. Throw an Error to give the agent a tool error. */
  handler(args: ArgsOf<Input>, context: ToolContext<State>): unknown;
}

/** Holds the state in something other than JSON, such as a database. */
export interface Store<Data, State> {
  open(data: Data): State | Promise<State>;
  /** What has really landed, for the trace. */
  snapshot(state: State): Json;
  close?(state: State): void;
}

export interface WorldSpec<Data, State, Inputs> {
  name: string;
  summary?: string;
  /** The starting data, as plain JSON. A scenario's `state:` is merged over it. */
  state?: Data;
  /** Checks the merged data and fills in defaults. Without it, an override must keep the top-level keys and types. */
  stateSchema?: ZodType<Data>;
  store?: Store<Data, State>;
  tools: { [Name in keyof Inputs]: WorldTool<State, Inputs[Name]> };
}

export type AnyWorldSpec = WorldSpec<unknown, unknown, Record<string, Schema>>;

/** Types the tools of a world that is spread over several files. */
export function toolsOver<State>(): <Inputs>(
  tools: WorldSpec<JsonObject, State, Inputs>["tools"],
) => WorldSpec<JsonObject, State, Inputs>["tools"] {
  return (tools) => tools;
}
