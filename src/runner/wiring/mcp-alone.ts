import { type Survey, survey } from "../../boundaries/mcp/survey.ts";
import { messageOf } from "../../core/errors.ts";
import type { LoadedScenario } from "../../core/scenario.ts";
import type { Trace } from "../../core/trace.ts";
import { createRun, type Run, type RunOptions, type TrialContext } from "../context.ts";
import { runScript } from "../script.ts";
import { openWorlds } from "../trial.ts";
import { openTrial } from "../trial-context.ts";
import { openServers, type Served, type Use } from "./mcp-servers.ts";

const PATIENCE_SECONDS = 60;

/** Opens a scenario's servers with no agent, for as long as `work` takes. The trace has no answer. */
export async function withServers(
  loaded: LoadedScenario,
  run: Run,
  work: (servers: Served[], trial: TrialContext) => Promise<void>,
  use?: Use,
): Promise<Trace> {
  const { trial, engine, disconnect, dispose } = openTrial(loaded, 0, run);
  const { setup, teardown } = loaded.scenario;
  const broke = (error: unknown): void => engine.harnessError(messageOf(error));
  const stopped = new Promise((resolve) => run.signal.addEventListener("abort", resolve));
  try {
    if (setup) await runScript("setup", trial);
    await openWorlds(trial);
    if (!run.signal.aborted) await Promise.race([work(await openServers(trial, use), trial), stopped]);
  } catch (error) {
    broke(error);
  }
  await disconnect();
  if (teardown) await runScript("teardown", trial).catch(broke);
  await dispose();
  const { calls, events, tools } = engine;
  const silent = { turns: [], answer: "", stderr: "", exit: { how: "finished" as const } };
  const notes = { harnessErrors: [...engine.harnessErrors], warnings: [...engine.warnings] };
  return {
    seed: trial.seed,
    index: 0,
    calls,
    events,
    tools,
    rules: engine.coverage(),
    durationMs: engine.now(),
    ...silent,
    ...notes,
  };
}

export interface Surveyed {
  servers: Record<string, Survey>;
  /** One for each server that didn't answer. */
  problems: string[];
}

/** Asks each of a scenario's servers what it offers. No tool is called. */
export async function surveyServers(loaded: LoadedScenario, options: RunOptions): Promise<Surveyed> {
  const servers: Surveyed["servers"] = {};
  const problems = new Map<string, string>();
  const run = createRun([], options);
  const patienceMs = (options.timeout ?? PATIENCE_SECONDS) * 1000;
  const { harnessErrors } = await withServers(loaded, run, async (served) => {
    for (const { interceptor } of served) {
      const { name, upstream } = interceptor;
      try {
        servers[name] = await survey(upstream, patienceMs);
      } catch (error) {
        problems.set(name, `The MCP server "${name}" didn't list its tools. ${messageOf(error)}`);
      }
    }
  });
  // A harness error says the same with more detail.
  const others = [...problems].filter(([name]) => !harnessErrors.some((error) => error.includes(`"${name}"`)));
  const stop = run.signal.aborted ? [`Misfire was ${messageOf(run.signal.reason)}.`] : [];
  return { servers, problems: [...stop, ...harnessErrors, ...others.map(([, problem]) => problem)] };
}
