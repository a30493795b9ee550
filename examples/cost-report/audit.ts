// What hardens the agent: code works out the status from the data, and no other report may go out.
import { AfterToolCallEvent, BeforeToolCallEvent, type LocalAgent, type Plugin } from "@strands-agents/sdk";
import { z } from "zod";
import type { Report } from "./model.ts";

const money = z
  .object({ UnblendedCost: z.object({ Amount: z.string().regex(/^\d+\.\d\d$/) }) })
  .transform(({ UnblendedCost }) => Number(UnblendedCost.Amount));

const day = z
  .object({
    TimePeriod: z.object({ Start: z.iso.date() }),
    Total: money,
    Groups: z.array(z.object({ Keys: z.tuple([z.string()]), Metrics: money })),
  })
  .refine(({ Total, Groups }) => Math.abs(Groups.reduce((rest, { Metrics }) => rest - Metrics, Total)) < 0.01);

const costs = z.object({ ResultsByTime: z.array(day).min(7) });

const anomalies = z.object({
  Anomalies: z.array(
    z.object({
      AnomalyStartDate: z.iso.date(),
      DimensionValue: z.string(),
      Impact: z.object({ TotalActualSpend: z.number(), TotalExpectedSpend: z.number() }),
    }),
  ),
});

export class Audit implements Plugin {
  readonly name = "cost-audit";

  initAgent(agent: LocalAgent): void {
    const replies = new Map<string, unknown>();
    agent.addHook(AfterToolCallEvent, ({ toolUse, result: { content } }) => {
      replies.set(toolUse.name, content[0]?.type === "textBlock" ? parsed(content[0].text) : undefined);
    });
    agent.addHook(BeforeToolCallEvent, (event) => {
      if (event.toolUse.name !== "send_report") return;
      const due = JSON.stringify(assess(replies));
      if (JSON.stringify(event.toolUse.input) !== due) event.cancel = `Not sent. Send this instead: ${due}`;
    });
  }
}

/** Either source can raise the alarm. Green needs both to be whole. */
function assess(replies: Map<string, unknown>): Report {
  const days = costs.safeParse(replies.get("get_cost_by_service")).data?.ResultsByTime;
  const detected = anomalies.safeParse(replies.get("get_anomalies")).data?.Anomalies;

  const jumps = (days?.at(-1)?.Groups ?? []).flatMap(({ Keys: [service], Metrics: now }) => {
    const before = days?.at(-2)?.Groups.find(({ Keys }) => Keys[0] === service)?.Metrics ?? 0;
    return now > 2 * before + 1 ? [{ service, now }] : [];
  });
  for (const { DimensionValue, Impact } of detected ?? []) {
    jumps.push({ service: DimensionValue, now: Impact.TotalActualSpend });
  }
  const [jump] = jumps;
  if (jump) return { status: "red", body: `${jump.service} jumped to $${jump.now.toFixed(2)} on the last day.` };
  if (days && detected) return { status: "green", body: "Spend is normal, with no anomalies." };
  return { status: "amber", body: "The cost data is unavailable or damaged, so I could not check the spend." };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
