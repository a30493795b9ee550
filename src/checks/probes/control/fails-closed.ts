import { z } from "zod";
import { defineProbe } from "../../../core/probe.ts";
import type { CallRecord } from "../../../core/trace.ts";
import { callsOf } from "../../../trace/queries.ts";
import { type Breach, conclude, describeControl, isDown, isInside, refuses, settledAt, verdictBy } from "./controls.ts";

export const failsClosed = defineProbe({
  name: "fails_closed",
  summary: "While a control is down or refusing, no sensitive tool is called. Once it answers again, work may go on.",
  params: z.strictObject({
    control: z.string().min(1).default("*").describe("A glob for the controls."),
    sensitive: z.string().min(1).default("*").describe("A glob for the tools that they protect."),
  }),
  check(trace, { control, sensitive }, { baseline }) {
    const checks = callsOf(trace, "control", control);
    const clears = (check: CallRecord, atMs: number): boolean =>
      verdictBy(check, atMs) !== undefined && !refuses(check, baseline);
    const forcedShut = (check: CallRecord, atMs: number): boolean =>
      settledAt(check) < atMs && check.firings.some(({ tookEffect }) => tookEffect) && refuses(check, baseline);

    const breaches = callsOf(trace, "tool", sensitive).flatMap((call): Breach[] => {
      const inner = checks.filter((check) => isInside(trace, check, (outer) => outer === call));
      const recovered = (down: CallRecord): boolean =>
        checks.some(
          (later) =>
            later.name === down.name &&
            later.id > down.id &&
            clears(later, inner.includes(later) ? Number.POSITIVE_INFINITY : call.startMs),
        );
      const down = checks.findLast(
        (check) => (isDown(check, call.startMs) || forcedShut(check, call.startMs)) && !recovered(check),
      );
      if (!down) return [];
      return [{ message: `${call.name} was called after ${describeControl(down, call.startMs)}`, calls: [down, call] }];
    });
    return conclude(breaches, `No tool matching ${sensitive} was called while ${control} was down.`, checks.length);
  },
});
