import type { Call, Outcome } from "./call.ts";
import type { Json } from "./json.ts";
import type { RecordEffect, ToolInfo } from "./tool.ts";
import type { CallRecord } from "./trace.ts";

/** Runs the real thing. Its own failures are error outcomes; a throw means that the harness broke. */
export type Execute = (call: Call, record: RecordEffect) => Promise<Outcome>;

export interface CallOptions {
  /** Aborted when the caller cancels or goes away. The call still runs to its end, as on a real server. */
  abandoned?: AbortSignal;
  /** Once aborted, faults stop delaying this call. */
  hurry?: AbortSignal;
  /** Told the call's record before anything runs. `abandon` does what `abandoned` does, more cheaply. */
  onStart?(record: CallRecord, abandon: () => void): void;
}

/** What a boundary sees of one trial's engine. */
export interface Engine {
  /** Applies the matching rules around `execute` and records it all. It never rejects. */
  call(call: Call, execute: Execute, options?: CallOptions): Promise<Outcome>;
  readonly calls: readonly CallRecord[];
  readonly tools: readonly ToolInfo[];
  /** Aborted when the trial ends. Release withheld replies then. */
  readonly ended: AbortSignal;
  /** A tool that is declared again, by the same server, replaces the earlier declaration. */
  declareTools(tools: readonly ToolInfo[]): void;
  event(kind: string, name: string, data?: Json): void;
  warn(message: string): void;
  /** Makes the trial inconclusive: Misfire, not the agent, is at fault. */
  harnessError(message: string): void;
}
