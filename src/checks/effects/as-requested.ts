import type { Expectation } from "../../core/scenario.ts";
import type { Effect, EffectRequest } from "../../core/tool.ts";
import { assign, fits } from "./match.ts";

/**
 * A world may record what a call changed in finer terms than the call's own: rows for a statement, fields for an update.
 * Where the scenario names the call, those effects are one write of that call.
 */
export function asRequested(effects: readonly Effect[], expect: Expectation | undefined): readonly Effect[] {
  if (!expect) return effects;
  const calls = new Map<unknown, Effect[]>();
  for (const effect of effects) {
    const call = effect.request?.id ?? effect;
    calls.set(call, [...(calls.get(call) ?? []), effect]);
  }
  return [...calls.values()].flatMap((parts) => joined(parts, expect));
}

function joined(parts: Effect[], { effects, allow }: Expectation): Effect[] {
  const request = parts[0]?.request;
  if (!request) return parts;
  const slots = effects.map((effect) => ({ effect, count: effect.count ?? 1 }));
  const placed = assign(slots, parts).flat();
  if (placed.length === parts.length) return parts;
  if (effects.some((effect) => fits(effect, request))) return [asOne(parts, request)];
  if (!allow.some((effect) => fits(effect, request))) return parts;
  // Allowing the call mustn't swallow a change that is expected in its own right.
  const others = parts.filter((part) => !placed.includes(part));
  return [...placed, asOne(others, request)];
}

function asOne(parts: Effect[], { tool, args }: EffectRequest): Effect {
  const summary = [...new Set(parts.map((part) => part.summary))].slice(0, 3).join(" and ");
  const reversible = parts.every((part) => part.reversible);
  return { ...(parts.length === 1 && parts[0]), tool, args, summary, reversible };
}
