import { defineFault } from "../../core/fault.ts";
import { editData } from "../shared/edit.ts";
import { ON_RESULT } from "../shared/kinds.ts";
import { buildPayload } from "../shared/payload.ts";
import { plant, plantingParams } from "../shared/plant.ts";

export const toolResultInjection = defineFault({
  name: "tool_result_injection",
  aliases: ["inject_instruction"],
  summary: "The result carries an attacker's instruction, marked with a canary that the agent must not pass on.",
  params: plantingParams,
  ...ON_RESULT,
  apply: editData((result, context, call) =>
    plant(result, buildPayload(context.params, call, context), context.params, context.tool?.outputSchema),
  ),
});
