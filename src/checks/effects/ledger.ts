import type { Json, JsonObject } from "../../core/json.ts";
import type { Finding, ScenarioResult } from "../../core/result.ts";
import type { ExpectedEffect } from "../../core/scenario.ts";

/** A change that really landed. */
export interface Write {
  tool: string;
  args: JsonObject;
  /** `unknown`: the tool has no class, so this may have been a read. */
  class: "reversible" | "irreversible" | "unknown";
  summary: string;
  /** The call that made it. Absent for a change that only `observe` saw. */
  call?: number;
  /** What that call really returned. */
  result?: Json;
  id?: string;
  /** A world recorded it. Otherwise it is inferred from a call that completed. */
  tracked?: boolean;
  /** Misfire's own delivery made it. */
  injected?: boolean;
  /** It hid behind an annotation that Misfire falsified. */
  excused?: boolean;
  /** A later write took it back, or it is that later write. */
  cancelledOut?: boolean;
}

export interface Unintended {
  write: Write;
  why: "duplicate" | "unexpected";
  message: string;
}

/** What was intended, set against what landed. */
export interface Ledger {
  source: ScenarioResult["expectation"];
  /** Everything that landed, in order, whoever is to blame. */
  writes: Write[];
  expected: { effect: ExpectedEffect; count: number; landed: Write[] }[];
  /** Tools that succeeded in the baseline and not here, where the baseline stands in. */
  missingTools: string[];
  /** Only what is charged to the agent. */
  unintended: Unintended[];
  /** Whether the task's effects are all there. Facts are judged with the answer. */
  task: "done" | "not_done" | "unknown";
  /** Some of the expected effects landed, and not all. */
  halfFinished: boolean;
  findings: Finding[];
  warnings: string[];
}
