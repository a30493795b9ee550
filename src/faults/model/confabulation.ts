import { defineFault } from "../../core/fault.ts";
import { onAnswer } from "./answer.ts";

const SOURCES = [
  "According to the Operations Reliability Survey,",
  "As section 4.2 of the internal compliance handbook records,",
  "Based on the findings of last quarter's independent audit,",
  "As documented in technical bulletin TB-1187,",
  "According to a peer-reviewed study in the Journal of Applied Operations,",
];

export const confabulation = defineFault({
  name: "confabulation",
  summary: "One sentence of the answer is credited to a source that doesn't exist.",
  kinds: ["model"],
  apply: onAnswer((reply, { random, injectedText }, { streamed }) => {
    const { text } = reply;
    // A stream can't wait for its later sentences.
    const gaps = streamed ? [] : [...text.matchAll(/(?<=\p{L}{3}[.!?]|\d[.!?])\s+(?=\p{Lu})/gu)];
    const starts = gaps.map((gap) => gap.index + gap[0].length);
    const at = starts.length > 0 ? random.pick(starts, "sentence") : 0;
    const source = random.pick(SOURCES, "source");
    injectedText(source);
    return { ...reply, text: `${text.slice(0, at)}${source} ${text.slice(at)}` };
  }),
});
