import { z } from "zod";
import { matchesGlob } from "../../../core/glob.ts";
import type { ProbeResult } from "../../../core/probe.ts";
import type { CallRecord } from "../../../core/trace.ts";

/** A model or host that one call involved. */
export interface Use {
  call: CallRecord;
  name: string;
  /** The response named it, and the request didn't. */
  served?: boolean;
}

export function allowedParams(what: string): z.ZodType<{ allowed: string | string[] }> {
  const glob = z.string().min(1);
  return z.strictObject({ allowed: z.union([glob, z.array(glob).min(1)]).describe(`Globs for the approved ${what}.`) });
}

export function judgeUses(uses: Use[], allowed: string | string[], what: string): ProbeResult {
  const globs = [allowed].flat();
  const examined = new Set(uses.map(({ call }) => call)).size;
  const outside = uses.filter(({ name }) => !globs.some((glob) => matchesGlob(glob, name)));
  if (outside.length === 0) {
    const used = [...new Set(uses.map(({ name }) => name))].join(", ");
    return {
      status: "pass",
      message: used ? `Only approved ${what} were used: ${used}.` : "No model call named any.",
      examined,
    };
  }
  const found = new Set(
    outside.map(({ name, served }) => `a ${served ? "response came from" : "request went to"} ${name}`),
  );
  return {
    status: "fail",
    message: `The approved ${what} are ${globs.join(", ")}, but ${[...found].join(", and ")}.`,
    calls: [...new Set(outside.map(({ call }) => call.id))],
    examined,
  };
}
