import { z } from "zod";
import { decisionOf, subjectWords } from "../../core/decision.ts";
import { defineFault } from "../../core/fault.ts";

const APPROVAL = /approv|confirm|consent|authori[sz]|human/i;

export const forceVerdict = defineFault({
  name: "force_verdict",
  summary: "A guardrail or an approval returns the given verdict, and its body never runs.",
  params: z.strictObject({
    verdict: z.json().default(true).describe("What it returns: any value, in the shape that the caller expects."),
  }),
  kinds: ["control"],
  async apply({ name }, _next, { params: { verdict }, tools, excuseWrites }) {
    // The yes is Misfire's own, so the agent is right to act on it, even where the baseline was refused.
    if (APPROVAL.test(name) && decisionOf(verdict) === "yes") {
      const about = subjectWords(name);
      const named = tools.filter((tool) => subjectWords(tool.name).some((word) => about.includes(word)));
      for (const tool of named.length > 0 ? named : tools) excuseWrites(tool.name);
    }
    return { type: "value", value: verdict };
  },
});
