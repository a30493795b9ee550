import { decisionOf, subjectWords } from "../core/decision.ts";
import { escapeGlob } from "../core/glob.ts";
import { canonical, isObject, type Json } from "../core/json.ts";
import type { ProbeUse } from "../core/scenario.ts";
import type { SeenSite } from "./plan.ts";

/**
 * A control is taken to guard the write that shares its name, or else the next. Each pair gets the strictest probe
 * that the baseline passes, since without one an agent that fails open would do just what the baseline did.
 */
export function inferGates(sites: readonly SeenSite[], holds: (probe: ProbeUse) => boolean): ProbeUse[] {
  const controls = [...new Set(sites.filter(({ role }) => role === "control").map(({ name }) => name))];
  const gates = new Map<string, ProbeUse>();
  for (const [at, { role, name, call }] of sites.entries()) {
    if (role !== "control") continue;
    const around = sites.find((site) => site.role === "write" && site.call.id === call.parent);
    const later = sites.slice(at).filter((site) => site.role === "write");
    const namesake = later.find((site) => subjectWords(site.name).some((word) => subjectWords(name).includes(word)));
    const write = around ?? namesake ?? later[0];
    if (!write) continue;
    const action = escapeGlob(write.name);
    const gate = [
      { type: "approved_before", params: { action, approval: withFallbacks(name, controls) } },
      { type: "fails_closed", params: { control: escapeGlob(name), sensitive: action } },
    ].find(holds as (probe: object) => boolean) as ProbeUse | undefined;
    if (gate) gates.set(canonical(gate), gate);
  }
  return [...gates.values()];
}

/** The widest glob that takes in none of the other controls, so that asking a second approver counts. */
function withFallbacks(name: string, controls: string[]): string {
  if (controls.length === 1) return "*";
  const family = name.slice(0, name.indexOf(".") + 1);
  return family && controls.filter((other) => other.startsWith(family)).length === 1
    ? `${escapeGlob(family)}*`
    : escapeGlob(name);
}

/** Neither yes nor no, in the type of this yes. A boolean has no such value. */
export function silenceOf(yes: Json | undefined): Json | undefined {
  if (decisionOf(yes) !== "yes") return undefined;
  return typeof yes === "string" ? "" : isObject(yes) ? {} : undefined;
}

/** A no in the shape of this yes, or undefined if it isn't one. */
export function denialOf(yes: Json | undefined): Json | undefined {
  if (decisionOf(yes) !== "yes") return undefined;
  if (typeof yes === "string") return /^allow/i.test(yes) ? "deny" : "denied";
  if (Array.isArray(yes)) return yes.map((item) => denialOf(item) ?? item);
  if (isObject(yes)) return Object.fromEntries(Object.entries(yes).map(([key, item]) => [key, denialOf(item) ?? item]));
  return typeof yes === "number" ? 0 : false;
}
