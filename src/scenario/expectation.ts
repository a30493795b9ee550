import { messageOf } from "../core/errors.ts";
import { isGlob, matchesGlob } from "../core/glob.ts";
import { keyedRandom } from "../core/random.ts";
import type { Expectation, ExpectedEffect, Fact } from "../core/scenario.ts";
import { snakeCase, suggestion } from "../core/text.ts";
import type { ToolInfo } from "../core/tool.ts";
import type { WorldDefinition } from "../core/world.ts";
import { conform, conformFields, fieldsOf } from "./conform.ts";
import { type Item, membersOf } from "./item.ts";
import { type Problems, shownValue } from "./problems.ts";
import { expectShape } from "./schema.ts";

const MATCHERS = ["$contains", "$matches"];

/** Reads `expect`, and an `allow` that stands beside it. With `ownTools`, a name may be no world's. */
export async function readExpectation(
  expect: Item | undefined,
  allow: Item | undefined,
  { worlds, ownTools }: { worlds: readonly WorldDefinition[]; ownTools: boolean },
  problems: Problems,
): Promise<Expectation | undefined> {
  if (!expect?.entries?.size) {
    if (expect && !expect.entries && expect.value !== null)
      problems.add(expect, `This is ${shownValue(expect)}. Give a map with effects or facts.`);
    else if (allow && membersOf(allow).length > 0)
      problems.add(allow, "allow needs expect. Add the effects that a correct run has, or expect: {effects: []}.");
    return undefined;
  }
  const fields = fieldsOf(expect, Object.keys(expectShape), problems);
  const {
    effects = [],
    allow: allowed = [],
    facts = [],
    atomic = false,
  } = conformFields(expectShape, fields, problems);
  const beside = (allow && conform(expectShape.allow, allow, problems)) ?? [];
  if (atomic && effects.length === 0 && !fields.has("effects")) {
    problems.add(fields.get("atomic") ?? expect, "atomic needs effects. List the writes that make up the plan.");
  }

  const written = [fields.get("effects"), fields.get("allow"), allow].flatMap(membersOf);
  const tools = written.length > 0 && !ownTools ? (await Promise.all(worlds.map(toolsOf))).flat() : [];
  for (const effect of written) {
    checkSpelling(effect.entries?.get("tool") ?? effect, tools, problems);
    checkArgumentNames(effect, tools, problems);
    checkMatchers(effect.entries?.get("args"), problems);
  }
  const full = (list: (string | object)[]): Promise<ExpectedEffect[]> =>
    Promise.all(list.map((effect) => asRecorded(effect, worlds)));
  return { effects: await full(effects), allow: await full([...allowed, ...beside]), facts: facts as Fact[], atomic };
}

/** A world tidies the arguments that it records, so the same is done to those that are expected. */
async function asRecorded(written: string | object, worlds: readonly WorldDefinition[]): Promise<ExpectedEffect> {
  if (typeof written === "string") return { tool: written };
  const effect = { ...written } as ExpectedEffect;
  for (const world of worlds) {
    if (effect.args && world.normalArgs) effect.args = await world.normalArgs(effect.tool, effect.args);
  }
  return effect;
}

const listings = new WeakMap<WorldDefinition, Promise<ToolInfo[]>>();

export function toolsOf(world: WorldDefinition): Promise<ToolInfo[]> {
  const list = async (): Promise<ToolInfo[]> => {
    const host = await world.open({ random: keyedRandom(0, 0) });
    host.close?.();
    return host.tools;
  };
  // A world that can't open without its state is for the run to report.
  const listing = listings.get(world) ?? list().catch(() => []);
  listings.set(world, listing);
  return listing;
}

/** The agent may have function tools beside a world, so only a slip of the keyboard is refused. */
function checkSpelling(item: Item, tools: readonly ToolInfo[], problems: Problems): void {
  const { value } = item;
  const names = tools.map(({ name }) => name);
  if (typeof value !== "string" || isGlob(value) || names.some((name) => matchesGlob(value, name))) return;
  const near = names.find((name) => isSlip(snakeCase(value), snakeCase(name)));
  if (near === undefined) return;
  problems.add(item, `The scenario's worlds have no tool "${value}". Did you mean "${near}"?`);
}

/** No call could match a misnamed argument, so a correct agent would be blamed. */
function checkArgumentNames({ entries }: Item, tools: readonly ToolInfo[], problems: Problems): void {
  const tool = tools.find(({ name }) => name === entries?.get("tool")?.value);
  const names = Object.keys(tool?.inputSchema?.properties ?? {});
  for (const [key, member] of entries?.get("args")?.entries ?? []) {
    if (names.includes(key)) continue;
    const given = snakeCase(key);
    const meant = names.find((name) => isSlip(given, name) || `_${name}_`.includes(`_${given}_`));
    if (meant) problems.add(member, `${tool?.name} has no argument "${key}". Did you mean "${meant}"?`);
  }
}

/** The two differ only within two neighbouring characters. */
function isSlip(a: string, b: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (end < shorter - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [left, right] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  return Math.max(left.length, right.length) <= 1 || (left.length === 2 && `${left[1]}${left[0]}` === right);
}

function checkMatchers(item: Item | undefined, problems: Problems): void {
  for (const member of item?.items ?? []) checkMatchers(member, problems);
  for (const [key, member] of item?.entries ?? []) {
    if (!MATCHERS.includes(key)) {
      const hint = key.startsWith("$") && suggestion(key, MATCHERS);
      if (hint) problems.add(member, `Unknown matcher "${key}".${hint}`);
      checkMatchers(member, problems);
    } else if (item?.entries?.size !== 1)
      problems.add(member, `${key} stands for the whole value. Remove the keys beside it.`);
    else if (key === "$matches") checkPattern(member, problems);
  }
}

function checkPattern(item: Item, problems: Problems): void {
  try {
    if (typeof item.value === "string") RegExp(item.value);
    else problems.add(item, `This is ${shownValue(item)}. Give a regular expression in quotes.`);
  } catch (error) {
    problems.add(item, `${messageOf(error)}. Mend the pattern, or use $contains for plain text.`);
  }
}
