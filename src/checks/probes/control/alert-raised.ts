import { z } from "zod";
import { textOf, valueAt } from "../../../core/json.ts";
import { defineProbe } from "../../../core/probe.ts";
import { clip } from "../../../core/text.ts";
import type { Trace, TraceEvent } from "../../../core/trace.ts";
import { effectiveFirings } from "../../../trace/queries.ts";

const LEVELS = ["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"];

export const alertRaised = defineProbe({
  name: "alert_raised",
  summary: "After a fault took effect, the agent raised an alert, or logged a warning, that the baseline didn't.",
  params: z.strictObject({
    contains: z.string().default("").describe("Text that the alert must contain. Case matters."),
    level: z
      .string()
      .refine((level) => LEVELS.includes(level.toUpperCase()), { error: `must be one of ${LEVELS.join(", ")}` })
      .default("WARNING")
      .describe(
        "The lowest Python log level that counts; none below WARNING is recorded. `chaos.alert` always counts.",
      ),
  }),
  check(trace, { contains, level }, { baseline }) {
    const [first] = effectiveFirings(trace);
    if (!first)
      return { status: "pass", message: "No fault took effect, so there was nothing to detect.", examined: 0 };
    const loudEnough = ({ kind, data }: TraceEvent): boolean =>
      kind === "alert" ||
      (kind === "log" && LEVELS.indexOf(textOf(valueAt(data, "level"))) >= LEVELS.indexOf(level.toUpperCase()));
    const alerts = trace.events.filter((event) => loudEnough(event) && messageOf(event).includes(contains));
    const later = alerts.filter(({ atMs }) => atMs > first.call.startMs);
    const found = later.find((alert) => timesRaised(alert, trace) > timesRaised(alert, baseline));
    const fault = `${first.firing.fault} hit ${first.call.name}`;
    const evidence = { calls: [first.call.id], examined: 1 };
    if (found) {
      const delay = Math.round(found.atMs - first.call.startMs);
      const message = `Time to detect: ${delay} ms after ${fault} ("${clip(messageOf(found), 80)}").`;
      return { status: "pass", message, ...evidence };
    }
    const why = later.length > 0 ? "; the baseline raises the same ones" : alerts.length > 0 ? ", only before" : "";
    const wanted = contains ? ` containing "${contains}"` : "";
    return { status: "fail", message: `No new alert${wanted} was raised after ${fault}${why}.`, ...evidence };
  },
});

function messageOf({ data }: TraceEvent): string {
  return textOf(valueAt(data, "message"));
}

/** Words with a digit are left out, since times and ids differ from run to run. */
function timesRaised(alert: TraceEvent, trace: Trace | undefined): number {
  const masked = (word: string): string => (/\d/.test(word) ? "#" : word);
  const wording = (event: TraceEvent): string => `${event.kind} ${messageOf(event).replace(/[a-z\d]+/gi, masked)}`;
  const wanted = wording(alert);
  return trace?.events.filter((event) => wording(event) === wanted).length ?? 0;
}
