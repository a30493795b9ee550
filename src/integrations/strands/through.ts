import { ChaosError } from "../../boundaries/function/errors.ts";
import { type Interception, intercept } from "../../boundaries/function/intercept.ts";
import { type Scope, shared } from "../../boundaries/function/link.ts";
import { messageOf } from "../../core/errors.ts";
import { type Json, sameJson } from "../../core/json.ts";

/** One step of the agent's loop: a tool call or a model call. */
export interface Stage<Event, Result> {
  call: Interception<Json> & { kind: "tool" | "model" };
  /** The SDK's own client for something remote. */
  remote: boolean;
  /** The real thing, with the input that the faults let through. */
  run(input: Json): AsyncGenerator<Event, Result, undefined>;
  failureIn?(result: Result): string | undefined;
  read(result: Result): unknown;
  /** Gives the agent what a fault made, in the place of `real`. */
  give(value: Json, real: Result | undefined): AsyncGenerator<Event, Result, undefined>;
  fail(error: Error): Result;
}

/** A run of the real thing. Its events are held back until the faults have had their say. */
type Run<Event, Result> = { events: Event[] } & ({ result: Result } | { thrown: unknown });

class RealFailure<Event, Result> extends Error {
  constructor(
    message: string,
    readonly run: Run<Event, Result>,
  ) {
    super(message);
  }
}

/** Takes a stage through the engine once: here, unless Misfire's MCP server or model proxy is about to. */
export async function* through<Event, Result>(
  scope: Scope,
  stage: Stage<Event, Result>,
): AsyncGenerator<Event, Result, undefined> {
  let deliver: AsyncGenerator<Event, Result, undefined>;
  try {
    deliver = await settle(scope, stage);
  } catch (error) {
    return stage.fail(
      error instanceof ChaosError || stage.call.signal?.aborted ? (error as Error) : broke(scope, error),
    );
  }
  return yield* deliver;
}

/** Reports a failure of the plugin's own, which leaves the trial without a verdict. */
export function broke({ link }: Scope, cause: unknown): Error {
  const error = new Error(`Misfire's Strands plugin broke: ${messageOf(cause)}`, { cause });
  try {
    link.tell({ type: "problem", message: error.message });
  } catch {
    // The link is what broke, so nobody is there to tell.
  }
  return error;
}

async function settle<Event, Result>(
  scope: Scope,
  stage: Stage<Event, Result>,
): Promise<AsyncGenerator<Event, Result, undefined>> {
  const { call, remote } = stage;
  const subject = { kind: call.kind, name: call.name, remote };
  const { elsewhere, since } = await scope.link.ask({ type: "route", ...subject });
  if (elsewhere && since === undefined) return stage.run(call.input);

  const runOnce = async (input: Json): Promise<{ run: Run<Event, Result>; failure?: string; reached?: boolean }> => {
    const run = await drain(stage.run(input));
    const failure = "thrown" in run ? messageOf(run.thrown) : stage.failureIn?.(run.result);
    if (failure !== undefined || since === undefined) return { run, failure };
    return { run, reached: (await scope.link.ask({ type: "reached", ...subject, since })).elsewhere };
  };
  let watched = elsewhere ? await runOnce(call.input) : undefined;
  if (watched && watched.reached !== false) return replay(watched.run);

  let last: { events: Event[]; result: Result; value: unknown } | undefined;
  const body = async (input: Json): Promise<unknown> => {
    const early = watched;
    watched = undefined;
    const inner = { ...(shared.scope.getStore() as Scope), adapted: call.name };
    const { run, failure = "" } = early ?? (await shared.scope.run(inner, runOnce, input));
    if ("thrown" in run || stage.failureIn?.(run.result) !== undefined) throw new RealFailure(failure, run);
    last = { ...run, value: stage.read(run.result) };
    return last.value;
  };
  try {
    const value = await intercept(call, body);
    const same = last && (value === last.value || sameJson(value, last.value));
    return last && same ? replay(last) : stage.give(value as Json, last?.result);
  } catch (error) {
    if (error instanceof RealFailure) return replay(error.run);
    throw error;
  }
}

async function drain<Event, Result>(steps: AsyncGenerator<Event, Result, undefined>): Promise<Run<Event, Result>> {
  const events: Event[] = [];
  try {
    for (;;) {
      const step = await steps.next();
      if (step.done) return { events, result: step.value };
      events.push(step.value);
    }
  } catch (thrown) {
    return { events, thrown };
  }
}

export async function* replay<Event, Result>(run: Run<Event, Result>): AsyncGenerator<Event, Result, undefined> {
  yield* run.events;
  if ("thrown" in run) throw run.thrown;
  return run.result;
}
