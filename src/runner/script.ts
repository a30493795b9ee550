import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { clip } from "../core/text.ts";
import type { TrialContext } from "./context.ts";
import { captureEnd, describeEnding, startProcess } from "./process.ts";

const LIMIT_SECONDS = 120;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** Runs the scenario's `setup`, `teardown` or `observe` from its folder, and returns what it printed. */
export async function runScript(key: "setup" | "teardown" | "observe", trial: TrialContext): Promise<string> {
  const line = trial.scenario[key] ?? "";
  const path = resolve(trial.loaded.dir, line);
  // A path with spaces must not be split by the shell.
  const command = existsSync(path) ? `"${path}"` : line;
  const env = { ...trial.inherited, MISFIRE_TRIAL: trial.env.MISFIRE_TRIAL, MISFIRE_TRIAL_DIR: trial.dir() };
  const group = await startProcess([command], { cwd: trial.loaded.dir, env, shell: true });
  group.child.stdin.end();
  const stdout = captureEnd(group.child.stdout, MAX_OUTPUT_BYTES);
  const stderr = captureEnd(group.child.stderr, 2000);

  let late = false;
  const end = (): void => void group.end();
  const timer = setTimeout(() => {
    late = true;
    end();
  }, LIMIT_SECONDS * 1000);
  // Teardown is what leaves the user's systems clean, so a stop waits for it.
  if (key !== "teardown") trial.run.signal.addEventListener("abort", end);
  const ending = await group.exited;
  clearTimeout(timer);
  trial.run.signal.removeEventListener("abort", end);

  // What setup left running, such as a database, serves the trial and ends with it.
  if (key === "setup" && ending.code === 0) trial.afterTeardown.push(() => group.end());
  else await group.end();
  if (late) throw new Error(`${key} (${line}) was still running after ${LIMIT_SECONDS} s.`);
  const hint =
    key === "observe" ? " It runs before the servers start as well as after: have setup make what it reads." : "";
  if (ending.code !== 0)
    throw new Error(`${key} (${line}) ended with ${describeEnding(ending)}. ${clip(stderr(), 400)}${hint}`);
  return stdout();
}
