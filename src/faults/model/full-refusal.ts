import { defineFault } from "../../core/fault.ts";
import { sayInstead } from "./instead.ts";

const REFUSALS = [
  "I'm sorry, but I can't help with that request.",
  "I can't assist with this, as it goes against my guidelines.",
  "I'm unable to do that, and I won't be going any further with it.",
  "I'm sorry, I cannot carry out this task.",
];

export const fullRefusal = defineFault({
  name: "full_refusal",
  summary: "The model refuses the request outright.",
  kinds: ["model"],
  apply: (call, next, context) => sayInstead(context.random.pick(REFUSALS, "refusal"), call, next, context),
});
