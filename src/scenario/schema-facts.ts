import type { z } from "zod";
import { snakeCase, suggestion } from "../core/text.ts";
import type { Item } from "./item.ts";
import { shownValue } from "./problems.ts";
import { booleanIn, numberIn, textIn } from "./scalars.ts";

export type Schema = z.ZodType;
type Definition = z.core.$ZodTypes["_zod"]["def"];

/** What a schema asks of its input, beneath `optional`, `default`, `transform` and the like. */
export function definitionOf(schema: Schema): Definition {
  const definition = schema._zod.def as Definition;
  if ("innerType" in definition) return definitionOf(definition.innerType as Schema);
  if (definition.type === "lazy") return definitionOf(definition.getter() as Schema);
  return definition.type === "pipe" ? definitionOf(definition.in as Schema) : definition;
}

export function defaultsToBoolean(schema: Schema): boolean {
  const definition = schema._zod.def as Definition;
  return definition.type === "default" && typeof definition.defaultValue === "boolean";
}

/** The alternative that the user most likely meant, or `free` where only the spelling can tell text from a number. */
export function branchFor(options: readonly Schema[], item: Item): Schema | "free" | undefined {
  const flat = (schema: Schema): Schema[] => {
    const definition = definitionOf(schema);
    return definition.type === "union" ? (definition.options as Schema[]).flatMap(flat) : [schema];
  };
  const branches = options.flatMap(flat);
  const of = (...types: string[]): Schema[] => branches.filter((branch) => types.includes(definitionOf(branch).type));
  const [list] = of("array");
  const textOrNumber = of("string").length > 0 && of("number").length > 0;
  if (textOrNumber && ((!item.items && !item.entries) || (list && of("record").length > 0))) return "free";
  if (item.items) return list;
  if (item.entries) {
    const keys = [...item.entries.keys()].map(snakeCase);
    const score = (branch: Schema): number => {
      const definition = definitionOf(branch);
      const known = definition.type === "object" ? Object.keys(definition.shape).map(snakeCase) : [];
      const fits = branch.safeParse(item.value, { jitless: true }).success ? keys.length + 1 : 0;
      return definition.type === "record" ? 0.5 : fits + keys.filter((key) => known.includes(key)).length;
    };
    return of("object", "record").sort((a, b) => score(b) - score(a))[0] ?? list;
  }
  const named = of("enum", "literal").find((branch) => branch.safeParse(snakeCase(textIn(item) ?? "")).success);
  const exact =
    typeof item.value === "string" ? branches.find((branch) => branch.safeParse(item.value).success) : undefined;
  const mended = numberIn(item) !== undefined ? of("number") : booleanIn(item) !== undefined ? of("boolean") : [];
  const literal = of("enum", "literal").find((branch) => branch.safeParse(numberIn(item)).success);
  return (
    exact ??
    named ??
    literal ??
    mended[0] ??
    of("string")[0] ??
    (branches.length - of("array").length > 1 ? undefined : list)
  );
}

const NOUNS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a map of keys and values",
  record: "a map of keys and values",
};

/** What a schema takes, in words. */
export function wanted(schema: Schema): string {
  const definition = definitionOf(schema);
  if (definition.type === "union") return [...new Set((definition.options as Schema[]).map(wanted))].join(", or ");
  if (definition.type === "enum") return `one of ${Object.values(definition.entries).join(", ")}`;
  if (definition.type === "literal") return definition.values.join(" or ");
  if (definition.type === "object") return `a map with ${Object.keys(definition.shape).join(", ") || "no keys"}`;
  return NOUNS[definition.type] ?? "a value";
}

/** A zod issue as the value that was found and what to give in its place. */
export function explain(issue: z.core.$ZodIssue, item: Item, schema: Schema): string {
  const found = `This is ${shownValue(item)}.`;
  const own = issue.path.length === 0;
  const stock = /^(Invalid|Too (small|big))/.test(issue.message);
  if (issue.code === "invalid_key") return sentence(issue.issues[0]?.message ?? issue.message);
  if (!stock || issue.code === "custom")
    return `${item.entries || item.items ? "" : `${found} `}${sentence(issue.message)}`;
  switch (issue.code) {
    case "invalid_type":
      return `${found} Give ${own && issue.expected !== "int" ? wanted(schema) : (NOUNS[issue.expected] ?? issue.expected)}.`;
    case "invalid_union":
      return `${found} Give ${own ? wanted(schema) : "another value"}.`;
    case "invalid_value": {
      const choices = issue.values.map(String);
      return `${found}${suggestion(String(item.value), choices)} Give ${choices.length > 1 ? "one of " : ""}${choices.join(", ")}.`;
    }
    case "too_small":
      if (issue.origin === "string") return `${found} Give some text.`;
      if (issue.origin === "array") return `${found} Give at least ${issue.minimum}.`;
      return `${found} Give ${issue.inclusive ? `${issue.minimum} or more` : `more than ${issue.minimum}`}.`;
    case "too_big":
      return `${found} Give ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}.`;
    default:
      return `${found} ${sentence(issue.message)}`;
  }
}

function sentence(text: string): string {
  return /[.?]$/.test(text) ? text : `${text}.`;
}
