import type { z } from "zod";
import { snakeCase, suggestion } from "../core/text.ts";
import { type Item, membersOf } from "./item.ts";
import { type Problems, shownValue } from "./problems.ts";
import { booleanIn, checkNothingDropped, freeData, numberIn, textIn } from "./scalars.ts";
import { branchFor, defaultsToBoolean, definitionOf, explain, type Schema, wanted } from "./schema-facts.ts";

/**
 * Validates an item against a zod schema, first mending what has only one meaning: a number in quotes, one value for
 * a list, a name in another casing. Returns the mended input, with no defaults filled in, or undefined after a problem.
 */
export function conform<S extends Schema>(schema: S, item: Item, problems: Problems): z.input<S> | undefined {
  const before = problems.count;
  const value = mend(schema, item, problems);
  if (problems.count > before) return undefined;
  const issues = schema.safeParse(value, { jitless: true }).error?.issues ?? [];
  for (const issue of issues) {
    const culprit = issue.path.reduce<Item>(
      (parent, step) => parent.entries?.get(String(step)) ?? parent.items?.[Number(step)] ?? parent,
      item,
    );
    problems.add(culprit, explain(issue, culprit, schema));
  }
  return issues.length > 0 ? undefined : (value as z.input<S>);
}

/** A map's entries under the names in `keys`. Unknown keys are problems, unless `others` takes them. */
export function fieldsOf(
  item: Item,
  keys: readonly string[],
  problems: Problems,
  others?: Map<string, Item>,
): Map<string, Item> {
  const fields = new Map<string, Item>();
  for (const [key, member] of item.entries ?? []) {
    const name = keys.includes(key) ? key : keys.find((known) => snakeCase(known) === snakeCase(key));
    const earlier = name && fields.get(name);
    if (earlier) problems.add(member, `${name} is also given on line ${earlier.line}. Keep one of the two.`);
    else if (name) fields.set(name, member);
    else if (others) others.set(key, member);
    else if (/^\s/.test(key))
      problems.add(member, "This line is indented with a non-breaking space. Use ordinary spaces.");
    else if (!key.startsWith("x-")) {
      const known = keys.length > 0 ? ` The keys here are ${keys.join(", ")}.` : " Remove it: nothing is taken here.";
      problems.add(member, `Unknown key "${key}".${suggestion(key, keys) || known}`);
    }
  }
  return fields;
}

/** Conforms each field by itself, so that one bad field hides no other. Fields with problems are left out. */
export function conformFields<Shape extends Record<string, Schema>>(
  shape: Shape,
  fields: Map<string, Item>,
  problems: Problems,
): { [Key in keyof Shape]?: z.input<Shape[Key]> } {
  const result: Record<string, unknown> = {};
  for (const [key, member] of fields) {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    // An empty key means the same as no key, unless null is a value there.
    if (!schema || (member.value === null && !member.dropped && !schema.safeParse(null).success)) continue;
    const value = conform(schema, member, problems);
    if (value !== undefined) result[key] = value;
  }
  return result as { [Key in keyof Shape]?: z.input<Shape[Key]> };
}

function mend(schema: Schema, item: Item, problems: Problems): unknown {
  const { value } = item;
  const definition = definitionOf(schema);
  if (value === null && !item.dropped && schema.safeParse(null).success) return null;
  // Any value may stand for force_verdict's `true`, but the text "false" or an unquoted `no` would count as a yes.
  const spelt = item.written !== undefined || /^(true|false)$/i.test(textIn(item) ?? "") ? booleanIn(item) : undefined;
  if (spelt !== undefined && defaultsToBoolean(schema)) return spelt;
  switch (definition.type) {
    case "object":
      return item.entries ? mendObject(definition, item, problems) : value;
    case "record":
      return item.entries ? mendEntries(definition.valueType as Schema, item.entries, problems) : value;
    case "array":
      if (typeof value === "string" && /\bargs$/.test(item.path) && /\s/.test(value)) {
        return problems.add(item, `This is ${shownValue(item)}. Give a list, with one argument in each item.`);
      }
      return membersOf(item).map((member) => conform(definition.element as Schema, member, problems));
    case "union": {
      const branch = branchFor(definition.options as Schema[], item);
      if (branch === "free") return freeData(item, problems);
      return branch ? conform(branch, item, problems) : value;
    }
    case "string":
      checkNothingDropped(item, problems);
      return textIn(item) ?? value;
    case "number":
      return (
        numberIn(item) ?? problems.add(item, `This is ${shownValue(item)}. Give ${wanted(schema)}, in plain digits.`)
      );
    case "boolean":
      return booleanIn(item) ?? value;
    case "enum":
    case "literal": {
      const choices = definition.type === "enum" ? Object.values(definition.entries) : definition.values;
      const given = snakeCase(textIn(item) ?? "");
      return (
        choices.find((choice) => choice === value) ??
        choices.find((choice) => snakeCase(String(choice)) === given) ??
        value
      );
    }
    case "any":
    case "unknown":
    case "custom":
    case "transform":
      return freeData(item, problems);
    default:
      return value;
  }
}

function mendObject({ shape, catchall }: z.core.$ZodObjectDef, item: Item, problems: Problems): unknown {
  const open = catchall !== undefined && catchall._zod.def.type !== "never";
  const others = new Map<string, Item>();
  const before = problems.count;
  const fields = fieldsOf(item, Object.keys(shape), problems, open ? others : undefined);
  const misspelt = problems.count > before;
  for (const [key, field] of Object.entries(shape as Record<string, Schema>)) {
    if (misspelt || field.safeParse(fields.has(key) ? (fields.get(key)?.value ?? undefined) : undefined).success)
      continue;
    const member = fields.get(key);
    if (!member || (member.value === null && !member.dropped && !field.safeParse(null).success)) {
      problems.add(item, `"${key}" is missing. Give it as ${wanted(field)}.`);
    }
  }
  const known = conformFields(shape as Record<string, Schema>, fields, problems);
  return open ? { ...known, ...mendEntries(catchall as Schema, others, problems) } : known;
}

function mendEntries(schema: Schema, entries: Map<string, Item>, problems: Problems): Record<string, unknown> {
  return Object.fromEntries([...entries].map(([key, member]) => [key, conform(schema, member, problems)]));
}
