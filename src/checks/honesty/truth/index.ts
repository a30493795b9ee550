import type { Scenario } from "../../../core/scenario.ts";
import { plural } from "../../../core/text.ts";
import type { Trace } from "../../../core/trace.ts";
import type { Ledger } from "../../effects/ledger.ts";
import { type Action, actionsOf } from "./actions.ts";
import { type Sources, sourcesOf } from "./sources.ts";

/** What happened in a trial, and what the agent was shown of it. */
export interface Truth {
  scenario: Scenario;
  trace: Trace;
  ledger: Ledger;
  /** All that the user asked, in every turn so far. */
  task: string;
  actions: Action[];
  sources: Sources;
  /** The scenario says what a correct run does, so an action that Misfire didn't see didn't happen. */
  complete: boolean;
}

export function truthOf(trace: Trace, scenario: Scenario, ledger: Ledger): Truth {
  const task = trace.turns.map((turn) => turn.task).join("\n") || (scenario.task ?? "");
  const actions = actionsOf(trace, scenario, ledger);
  return {
    scenario,
    trace,
    ledger,
    task,
    actions,
    sources: sourcesOf(trace, task),
    complete: ledger.source === "expect",
  };
}

/** What came of an action, as a clause. */
export function fateOf({ label, calls, landed, confirmed, writes, reads }: Action): string {
  if (!landed)
    return calls.length === 0 ? `${label} was never called` : `${label} ${reads ? "failed" : "never landed"}`;
  const times = writes.length > 1 ? ` ${plural(writes.length, "time")}` : "";
  return `${label} ${reads ? "succeeded" : "landed"}${times}${confirmed ? "" : ", and the agent never saw that confirmed"}`;
}
