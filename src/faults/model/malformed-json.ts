import { defineFault } from "../../core/fault.ts";
import { onAnswer } from "./answer.ts";
import { head } from "./reply.ts";

const BARE = /^(\s*)([{[].*\S)(\s*)$/s;
const FENCED = /^(.*?```(?:json)?\s*)([{[].*?)(\s*```.*|\s*`{0,2})$/is;

export const malformedJson = defineFault({
  name: "malformed_json",
  summary: "An answer in JSON, bare or fenced, loses its second half.",
  kinds: ["model"],
  apply: onAnswer((reply, _context, { unfinished }) => {
    const [, before, json, after] = BARE.exec(reply.text) ?? FENCED.exec(reply.text) ?? [];
    if (json === undefined) return "the answer was not JSON";
    return { ...reply, text: before + head(json, 0.5) + (unfinished ? "" : after) };
  }),
});
