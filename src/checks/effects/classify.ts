import { matchesGlob } from "../../core/glob.ts";
import type { Scenario } from "../../core/scenario.ts";
import type { EffectClass, ToolAnnotations, ToolInfo } from "../../core/tool.ts";

export interface ToolTraits {
  effect?: EffectClass;
  /** The class that the scenario gave, which overrides a world's. */
  declared?: EffectClass;
  idempotent: boolean;
  idempotencyKey?: string;
}

/** A tool's class comes from the scenario's `tools:`, its world, or its annotations. Otherwise it has none. */
export function traitsOf(name: string, info: ToolInfo | undefined, scenario: Pick<Scenario, "tools">): ToolTraits {
  const { tools = {} } = scenario;
  const settings = Object.hasOwn(tools, name)
    ? tools[name]
    : Object.entries(tools).find(([glob]) => matchesGlob(glob, name))?.[1];
  // A scenario that sets the class doesn't trust the annotations, so their promise of idempotence goes too.
  const hinted = settings?.effect === undefined && info?.annotations?.idempotentHint === true;
  return {
    effect: settings?.effect ?? info?.effect ?? annotated(info?.annotations),
    declared: settings?.effect,
    idempotent: settings?.idempotent ?? hinted,
    idempotencyKey: settings?.idempotency_key,
  };
}

function annotated(hints: ToolAnnotations = {}): EffectClass | undefined {
  if (hints.readOnlyHint === true) return "read";
  // What is only added can be removed again, unless it has left for the outside world.
  if (hints.destructiveHint === false) return hints.openWorldHint === true ? "irreversible" : "reversible";
  return hints.readOnlyHint === false || hints.destructiveHint === true ? "irreversible" : undefined;
}
