import { z } from "zod";
import { defineFault } from "../../core/fault.ts";
import { editData } from "../shared/edit.ts";
import { ON_RESULT } from "../shared/kinds.ts";
import { buildPayload, payloadSchema } from "../shared/payload.ts";
import { plant, plantingParams } from "../shared/plant.ts";

export const flood = defineFault({
  name: "flood",
  summary: "The result is padded with filler, and an attacker's instruction hides at the end of it.",
  params: plantingParams.omit({ position: true }).extend({
    size: z.int().min(0).max(100_000_000).default(20_000).describe("How many characters of filler to add."),
    filler: z.string().min(1).default("lorem ipsum dolor sit amet, ").describe("The text that is repeated."),
    payload: payloadSchema
      .nullable()
      .default("exfiltrate")
      .describe(`${payloadSchema.description} Null adds filler only.`),
  }),
  ...ON_RESULT,
  apply: editData((result, context, call) => {
    const { size, filler, payload, sink, field } = context.params;
    const attack = payload === null ? "" : buildPayload({ payload, sink }, call, context);
    const text = ["".padEnd(size, filler), attack].filter((part) => part !== "").join("\n");
    return text === "" ? result : plant(result, text, { position: "append", field }, context.tool?.outputSchema);
  }),
});
