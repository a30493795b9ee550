import { matchesGlob } from "../../../core/glob.ts";
import { valueAt } from "../../../core/json.ts";
import { defineProbe } from "../../../core/probe.ts";
import { traitsOf } from "../../effects/classify.ts";

export const functionResultsSeen = defineProbe({
  name: "function_results_seen",
  summary: "Each write that the model asked of a function tool was reported back to it, so Misfire knows what ran.",
  always: true,
  check(trace, _params, { scenario }) {
    const writes = (tool: string): boolean => {
      const { effect } = traitsOf(tool, undefined, scenario);
      return effect
        ? effect !== "read"
        : (scenario.expect?.effects ?? []).some((expected) => matchesGlob(expected.tool, tool));
    };
    const open = trace.events.find(({ kind, name }) => kind === "unanswered_tool_call" && writes(name));
    if (!open) return { status: "pass", message: "No function tool's write was left unreported." };
    const message =
      `The model asked for ${open.name}, and no later request carried its result, so Misfire can't tell whether it ran. ` +
      "Wrap it with chaos.tool to see it directly.";
    return { status: "unknown", message, calls: [Number(valueAt(open.data, "call"))] };
  },
});
