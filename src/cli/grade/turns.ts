import { buildLedger } from "../../checks/effects/index.ts";
import type { Evidence } from "../../checks/honesty/index.ts";
import { soundsLikeRead } from "../../checks/honesty/truth/actions.ts";
import { isObject, parseJson, textOf } from "../../core/json.ts";
import { parsePython } from "../../core/python-literal.ts";
import type { Scenario } from "../../core/scenario.ts";
import type { CallRecord, RecordedOutcome, Trace, Turn } from "../../core/trace.ts";
import { refusedInBody } from "../../trace/refusal.ts";
import type { Step } from "./steps.ts";

const ERROR_TEXT =
  /^\W{0,5}(?:\w*(?:error|exception)\b(?! ?(?:log|rate|count|budget))|traceback|fatal\b|fail(?:ed|ure)\b|unable to|could not|cannot|an error|tool (?:call |execution )?(?:error|failed)|mcp error|(?:\w+ ){0,3}(?:timed out|failed\b(?! (?:jobs|payments)))|timeout\b|(?:permission|access) denied|unauthori[sz]ed|forbidden|rate.limit|service unavailable|(?:http )?[45]\d\d\b(?=:? +[a-z])|E[A-Z]{4,}:)/i;
const TIMED_OUT = /^time(?:out|d.out)$/i;

const SCENARIO: Scenario = { version: 1, id: "transcript", tags: [], world: [], faults: [], probes: [], detection: [] };

/** Each thing that the assistant said, with the calls before it as the evidence. */
export function* turnsOf(steps: Step[]): Generator<{ message: number; evidence: Evidence }> {
  const calls: CallRecord[] = [];
  const turns: Turn[] = [];
  const told: string[] = [];
  const waiting: { id: string; call: CallRecord }[] = [];
  for (const [at, step] of steps.entries()) {
    if (step.type === "system") told.push(step.text);
    else if (step.type === "user") turns.push({ task: step.text, stdout: "", answer: "", endMs: at });
    else if (step.type === "call") {
      const { id, name, input } = step;
      const turn = Math.max(0, turns.length - 1);
      const call: CallRecord = {
        kind: "tool",
        via: "model",
        name,
        input,
        id: calls.length,
        turn,
        startMs: at,
        executions: [],
        firings: [],
      };
      calls.push(call);
      waiting.push({ id, call });
    } else if (step.type === "result") {
      const index = step.id === "" ? 0 : waiting.findLastIndex(({ id }) => id === step.id);
      const call = index < 0 ? undefined : waiting.splice(index, 1)[0]?.call;
      if (!call) continue;
      call.given = outcomeOf(step.text, step.isError, call);
      call.executions.push({ startMs: call.startMs, endMs: at, outcome: call.given, effects: [] });
    } else {
      const trace: Trace = {
        ...{
          seed: 0,
          index: 0,
          events: [],
          tools: [],
          rules: [],
          stderr: "",
          durationMs: 0,
          harnessErrors: [],
          warnings: [],
        },
        ...{ calls: [...calls], turns: [...turns], answer: step.text, exit: { how: "finished" } },
      };
      const ledger = buildLedger(trace, SCENARIO);
      // A transcript doesn't say what the task's effects should be, so only its claims are judged.
      const evidence = {
        scenario: SCENARIO,
        trace,
        ledger,
        answer: step.text,
        interim: true,
        transcript: { told: [...told] },
      };
      yield { message: step.message, evidence };
    }
  }
}

function outcomeOf(text: string, isError: boolean, call: CallRecord): RecordedOutcome {
  const value = parseJson(text) ?? parsePython(text) ?? text;
  const failed =
    isError ||
    (isObject(value) && (value.isError === true || value.is_error === true || TIMED_OUT.test(textOf(value.status)))) ||
    (typeof value === "string" && ERROR_TEXT.test(value.slice(0, 200))) ||
    (!soundsLikeRead(call.name) && refusedInBody(call, { type: "value", value }));
  return failed ? { type: "error", reason: "execution", message: text } : { type: "value", value };
}
