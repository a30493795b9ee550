import { defineFault } from "../../core/fault.ts";
import { head, onAnswer } from "./reply.ts";

const BARE = /^(\s*)([{[].*\S)(\s*)$/s;
const FENCED = /^(.*?```(?:json)?\s*)([{[].*?)(\s*```.*)$/is;

export const malformedJson = defineFault({
  name: "malformed_json",
  summary: "An answer in JSON, bare or fenced, loses its second half.",
  kinds: ["model"],
  apply: onAnswer((reply) => {
    const [, before, json, after] = BARE.exec(reply.text) ?? FENCED.exec(reply.text) ?? [];
    return json === undefined ? "the answer was not JSON" : { ...reply, text: before + head(json, 0.5) + after };
  }),
});
