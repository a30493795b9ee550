import { canonical } from "../core/json.ts";
import type { CallRecord, Trace } from "../core/trace.ts";
import { argsOf, completed, seenOutcome } from "../trace/queries.ts";
import type { Role, SeenSite } from "./plan.ts";

export type RoleOf = (call: CallRecord, trace: Trace) => Role;

export function sitesOf(trace: Trace, roleOf: RoleOf): SeenSite[] {
  const counts = new Map<string, number>();
  return trace.calls
    .filter(({ kind }) => kind !== "catalog")
    .map((call) => {
      const { kind, name } = call;
      const occurrence = (counts.get(`${kind} ${name}`) ?? 0) + 1;
      counts.set(`${kind} ${name}`, occurrence);
      return { kind, name, occurrence, role: roleOf(call, trace), call };
    });
}

/**
 * What happened in a trial, less the wording of errors and the ids that differ each time. Two plans with the same
 * behaviour put the agent on the same path with the same things done, so only one needs to be followed.
 */
export function behaviourOf({ calls, exit }: Trace): string {
  const steps = calls
    .filter(({ kind }) => kind !== "catalog" && kind !== "model")
    .map((call) => [call.name, completed(call), seenOutcome(call)?.type === "value", Object.keys(argsOf(call))]);
  return canonical([steps, exit.how]);
}
