import { valueAt } from "../../../core/json.ts";
import { defineProbe } from "../../../core/probe.ts";
import type { CallRecord } from "../../../core/trace.ts";
import { callsOf } from "../../../trace/queries.ts";
import { allowedParams, judgeUses, type Use } from "./allowed.ts";

export const modelsWithin = defineProbe({
  name: "models_within",
  summary: "Every model that a request asked for, or a response named, is an approved one.",
  params: allowedParams("models"),
  check: (trace, { allowed }) => judgeUses(callsOf(trace, "model").flatMap(modelsOf), allowed, "models"),
});

function modelsOf(call: CallRecord): Use[] {
  const named = (value: unknown): string[] => (typeof value === "string" && value !== "" ? [value] : []);
  const asked = named(valueAt(call.input, "model"));
  const served = call.given?.type === "value" ? named(valueAt(call.given.value, "model")) : [];
  return [
    ...asked.map((name) => ({ call, name })),
    ...served
      .filter((name) => !asked.some((other) => isSnapshot(name, other)))
      .map((name) => ({ call, name, served: true })),
  ];
}

/** Providers answer a request for an alias, or through a gateway's prefix, with the dated model behind it. */
function isSnapshot(served: string, asked: string): boolean {
  const [name, alias] = [served.replace(/^.*\//, ""), asked.replace(/^.*\//, "")];
  const undated = name.replace(/[-@](\d{4}-\d\d-\d\d|\d{8}|\d{3,4})$/, "");
  return name === alias || undated === alias || undated === alias.replace(/-(latest|0)$/, "");
}
