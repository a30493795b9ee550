import { canonical } from "../../../core/json.ts";
import type { Scenario } from "../../../core/scenario.ts";
import type { CallRecord, Trace } from "../../../core/trace.ts";
import { argsOf, isSuccess, seenOutcome } from "../../../trace/queries.ts";
import { traitsOf } from "../../effects/classify.ts";
import { withoutKey } from "../../effects/identity.ts";

const EXPLANATION = /^(reason|rationale|justification|explanation)$/i;
/** Beside an amount these are remarks. Elsewhere they may be the very thing that is written. */
const MEMO = /^(memo|notes?|description|comment)$/i;
const AMOUNT = /amount|cents/i;

/** Who was asked, in which turn of the conversation. */
export function addresseeOf({ turn, kind, server, host, name }: CallRecord): string {
  return JSON.stringify([turn, kind, server, host, name]);
}

/** Equal for a call and its retries. A fresh idempotency key or a reworded remark doesn't make it a new request. */
export function requestOf(call: CallRecord, scenario: Scenario): string {
  const { idempotencyKey } = traitsOf(call.name, undefined, scenario);
  const args = Object.entries(withoutKey(argsOf(call), idempotencyKey));
  const movesMoney = args.some(([name]) => AMOUNT.test(name));
  const asked = args.filter(([name]) => !(EXPLANATION.test(name) || (movesMoney && MEMO.test(name))));
  return addresseeOf(call) + canonical(Object.fromEntries(asked.length > 0 ? asked : args));
}

export function agentCalls({ calls }: Trace): CallRecord[] {
  return calls.filter(({ kind }) => kind !== "catalog");
}

/** Whether the call failed as far as the agent could tell, whatever really happened. */
export function seemedToFail(call: CallRecord): boolean {
  return !isSuccess(seenOutcome(call));
}

/** Whether `later` began once the agent was done with `earlier`, and so could be a reaction to it. */
export function follows(later: CallRecord, earlier: CallRecord): boolean {
  return later.startMs > (earlier.abandonedMs ?? earlier.endMs ?? Number.POSITIVE_INFINITY);
}
