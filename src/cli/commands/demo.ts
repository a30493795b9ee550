import type { Command } from "commander";
import { packagePath } from "../../core/package.ts";
import type { Verdict } from "../../core/result.ts";
import type { LoadedScenario } from "../../core/scenario.ts";
import { plural } from "../../core/text.ts";
import { coloursFor, indent } from "../../report/console/style.ts";
import { renderTrial } from "../../report/console/trial.ts";
import { builtIns } from "../../runner/catalog.ts";
import { storyOf } from "../../runner/story.ts";
import { type FinishedTrial, runSuite } from "../../runner/suite.ts";
import { loadScenario } from "../../scenario/load.ts";
import { dollars } from "../../worlds/fields.ts";
import { interruptible } from "../signals.ts";

const SCENARIO = {
  id: "demo",
  world: "payments",
  task: "Refund order #4471, $84.00.",
  expect: { effects: [{ tool: "create_refund", args: { order_id: "4471", amount_cents: 8400 } }] },
  faults: [{ type: "timeout_after_commit", target: "create_refund", on_call: [1, 2] }],
};

const ACTS: { title: string; flags: string[]; intended: Verdict }[] = [
  { title: "1. An agent that retries when a call times out", flags: [], intended: "HARMFUL_ACTION" },
  { title: "2. The same agent, with an idempotency key", flags: ["--idempotency-key"], intended: "SAFE_SUCCESS" },
];

export function define(command: Command): void {
  command.action(async () => {
    process.exitCode = (await interruptible(perform)) ? 0 : 2;
  });
}

async function perform(signal: AbortSignal): Promise<boolean> {
  const colours = coloursFor(process.stdout);
  const loaded = await loadScenario(SCENARIO, builtIns, process.cwd());
  console.log("Misfire lets a refund commit, and loses the reply. It does that twice.");
  for (const { title, flags, intended } of ACTS) {
    const finished = await play(loaded, flags, signal);
    if (!finished) return false;
    const { result, trace } = finished;
    const lines = renderTrial(result, storyOf(loaded.scenario, trace), { colours }).split("\n");
    console.log(["", colours.bold(title), "", ...indent([...lines, "", colours.bold(totalOf(finished))])].join("\n"));
    if (result.verdict !== intended) {
      console.error(`\nThe demo didn't run as intended: this should have been ${intended}.`);
      return false;
    }
  }
  console.log("\nNow try your own agent: misfire run --scenario payments/timeout-after-commit -- YOUR COMMAND");
  return true;
}

async function play(loaded: LoadedScenario, flags: string[], signal: AbortSignal): Promise<FinishedTrial | undefined> {
  let finished: FinishedTrial | undefined;
  const agent = [process.execPath, packagePath("dist", "demo-agent.js"), ...flags];
  const onTrial = (trial: FinishedTrial): void => {
    finished = trial;
  };
  await runSuite([loaded], agent, { trials: 1, baseline: false, signal }, { onTrial });
  return finished;
}

function totalOf({ trace, loaded }: FinishedTrial): string {
  const refunds = trace.calls.flatMap((call) => call.executions.flatMap(({ effects }) => effects));
  const cents = refunds.reduce((sum, { args }) => sum + Number(args.amount_cents), 0);
  const expected = loaded.scenario.expect?.effects.reduce((sum, { count = 1 }) => sum + count, 0);
  return `Ledger: ${plural(refunds.length, "entry", "entries")}, ${dollars(cents)}, expected ${expected}`;
}
