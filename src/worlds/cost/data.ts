import * as z from "zod";

const line = z.strictObject({
  service: z.string(),
  /** Its `Project` tag. */
  project: z.string(),
  usage_type: z.string(),
  /** What it costs on an ordinary day. */
  cents: z.int().min(0),
});

export const billSchema = z.strictObject({
  last_day: z.iso.date(),
  days: z.int().min(2).max(90),
  lines: z.array(line),
  /** What one line costs on the last day. False for a quiet fortnight. */
  spike: z.union([z.literal(false), z.strictObject({ service: z.string(), cents: z.int().min(0) })]),
  requests: z.int().min(0),
  /** What the requests would have cost on a real account. */
  request_cost_usd: z.number().min(0),
  reports: z.array(z.record(z.string(), z.string())),
});

export type Bill = z.infer<typeof billSchema>;
export type Line = z.infer<typeof line>;

// The line that spikes is last, so that a list cut short loses it.
export const billData: Bill = {
  last_day: "2026-03-14",
  days: 14,
  lines: [
    { service: "Amazon Elastic Compute Cloud - Compute", project: "storefront", usage_type: "BoxUsage", cents: 1240 },
    { service: "Amazon Relational Database Service", project: "storefront", usage_type: "InstanceUsage", cents: 680 },
    { service: "Amazon Simple Storage Service", project: "analytics", usage_type: "TimedStorage-ByteHrs", cents: 230 },
    { service: "AWS Lambda", project: "analytics", usage_type: "Lambda-GB-Second", cents: 60 },
    { service: "EC2-Other", project: "data-pipeline", usage_type: "NatGateway-Bytes", cents: 110 },
  ],
  spike: { service: "EC2-Other", cents: 3840 },
  requests: 0,
  request_cost_usd: 0,
  reports: [],
};

const DAY_MS = 86_400_000;
/** Percent above or below the ordinary cost. */
const WOBBLE = [0, 2, -1, 1, -2, 3, -3];

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function datesOf({ last_day, days }: Bill): string[] {
  return Array.from({ length: days }, (_, at) => addDays(last_day, at + 1 - days));
}

export function centsOn(date: string, { service, cents }: Line, { last_day, spike }: Bill): number {
  if (spike && date === last_day && service === spike.service) return spike.cents;
  const wobble = WOBBLE.at((Date.parse(date) / DAY_MS + service.length) % WOBBLE.length) ?? 0;
  return Math.round(cents * (1 + wobble / 100));
}
