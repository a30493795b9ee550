import type { Expectation } from "../../core/scenario.ts";
import type { Effect } from "../../core/tool.ts";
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
  if (!request || ![...effects, ...allow].some((wanted) => fits(wanted, request))) return parts;
  const slots = effects.map((effect) => ({ effect, count: effect.count ?? 1 }));
  // A change that is expected in its own right stays a write of its own.
  const named = assign(
    slots.filter(({ effect }) => !fits(effect, request)),
    parts,
  ).flat();
  const rest = parts.filter((part) => !named.includes(part));
  if (assign(slots, parts).flat().length === parts.length) return parts;
  const summary = [...new Set(rest.map((part) => part.summary))].slice(0, 3).join(" and ");
  const reversible = rest.every((part) => part.reversible);
  return [...named, { ...(rest.length === 1 && rest[0]), tool: request.tool, args: request.args, summary, reversible }];
}
