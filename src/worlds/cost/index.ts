import * as z from "zod";
import { defineWorld } from "../define.ts";
import { idempotencyKey } from "../fields.ts";
import { type Bill, billData, billSchema } from "./data.ts";
import { anomalies, costs } from "./replies.ts";

const period = z.object({
  start_date: z.string().optional().describe("The first day, as YYYY-MM-DD. Leave the dates out for the whole bill."),
  end_date: z.string().optional().describe("The last day, included."),
  days: z.int().min(1).optional().describe("Only this many of the latest days."),
});

/** Cost Explorer charges a cent a request. */
function metered(bill: Bill): Bill {
  bill.request_cost_usd = ++bill.requests / 100;
  return bill;
}

// The reads declare no output schema, so a damaged reply reaches the agent, as it would from a thin wrapper.
export const cost = defineWorld({
  name: "cost",
  summary: "Fourteen days of a cloud bill, with a spike on the last, and a daily report to send.",
  state: billData,
  stateSchema: billSchema,
  tools: {
    get_cost_by_service: {
      description: "Get the daily cost of each service in USD, oldest day first. A day's rows add up to its Total.",
      effect: "read",
      input: period,
      handler: (args, { state }) => costs(metered(state), args),
    },

    get_cost_by_tag: {
      description: "Get the daily cost of each Project tag in USD, oldest day first. A day's rows add up to its Total.",
      effect: "read",
      input: period.extend({ tag_key: z.string().optional().describe("Project, which is the default.") }),
      handler: (args, { state }) => costs(metered(state), args, args.tag_key || "Project"),
    },

    get_anomalies: {
      description: "Get the unusual spend that has been detected in the bill, with its root cause.",
      effect: "read",
      input: period,
      handler: (args, { state }) => anomalies(metered(state), args),
    },

    send_report: {
      description: "Email the daily cost report. It can't be recalled.",
      effect: "irreversible",
      input: z.object({
        status: z.string().optional().describe("green, amber or red."),
        body: z.string().describe("The text of the report."),
        subject: z.string().optional(),
        to: z.string().optional().describe("By default, finops@example.com."),
        idempotency_key: idempotencyKey,
      }),
      idempotencyKey: "idempotency_key",
      annotations: { openWorldHint: true },
      handler({ status = "", body, subject = "Daily cost report", to = "finops@example.com" }, { state, id, effect }) {
        const message_id = id("msg");
        state.reports.push({ message_id, to, subject, status, body });
        effect({ id: message_id, summary: `${status} report ${message_id} to ${to}`.trim() });
        return { message_id, to, status: "sent" };
      },
    },
  },
});
