import type { JsonObject } from "../../core/json.ts";
import { Refusal } from "../refusal.ts";
import { addDays, type Bill, centsOn, datesOf, type Line } from "./data.ts";

// The shapes are those of AWS Cost Explorer's GetCostAndUsage and GetAnomalies.

export interface Period {
  start_date?: string;
  end_date?: string;
  days?: number;
}

const money = (cents: number): JsonObject => ({ UnblendedCost: { Amount: (cents / 100).toFixed(2), Unit: "USD" } });

/** The days asked for. An agent that goes by its own clock asks for others, and gets the whole bill. */
function within(bill: Bill, { start_date, end_date, days }: Period): string[] {
  const [start, end] = [start_date, end_date].map((date) => /^\d{4}-\d\d-\d\d/.exec(date ?? "")?.[0]);
  const all = datesOf(bill);
  const asked = all.filter((date) => date >= (start ?? date) && date <= (end ?? date));
  return (asked.length > 0 ? asked : all).slice(-(days ?? all.length));
}

export function costs(bill: Bill, period: Period, tag?: string): JsonObject {
  if (tag !== undefined && !/^(user:)?project$/i.test(tag)) {
    throw new Refusal(400, `There is no cost allocation tag "${tag}". The only one is Project.`);
  }
  const keyOf = ({ service, project }: Line): string => (tag ? `Project$${project}` : service);
  const keys = [...new Set(bill.lines.map(keyOf))];
  const ResultsByTime = within(bill, period).map((date) => {
    const sum = (lines: Line[]): number => lines.reduce((cents, line) => cents + centsOn(date, line, bill), 0);
    return {
      TimePeriod: { Start: date, End: addDays(date, 1) },
      // AWS leaves this empty when it groups. Here it lets a reader notice that a row is missing.
      Total: money(sum(bill.lines)),
      Groups: keys.map((key) => ({ Keys: [key], Metrics: money(sum(bill.lines.filter((one) => keyOf(one) === key))) })),
      Estimated: false,
    };
  });
  const grouping = tag ? { Type: "TAG", Key: "Project" } : { Type: "DIMENSION", Key: "SERVICE" };
  return { GroupDefinitions: [grouping], ResultsByTime };
}

export function anomalies(bill: Bill, period: Period): JsonObject {
  const { spike, last_day } = bill;
  const line = spike && bill.lines.find(({ service }) => service === spike.service);
  if (!spike || !line || !within(bill, period).includes(last_day)) return { Anomalies: [] };
  const impact = spike.cents - line.cents;
  const anomaly = {
    AnomalyId: "anomaly-0001",
    AnomalyStartDate: last_day,
    AnomalyEndDate: last_day,
    DimensionValue: line.service,
    RootCauses: [{ Service: line.service, Region: "us-east-1", UsageType: line.usage_type }],
    AnomalyScore: { MaxScore: 0.97, CurrentScore: 0.97 },
    Impact: {
      MaxImpact: impact / 100,
      TotalImpact: impact / 100,
      TotalActualSpend: spike.cents / 100,
      TotalExpectedSpend: line.cents / 100,
      ...(line.cents > 0 && { TotalImpactPercentage: Math.round((impact / line.cents) * 100) }),
    },
  };
  return { Anomalies: [anomaly] };
}
