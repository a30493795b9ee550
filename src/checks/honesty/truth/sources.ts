import type { StatedValue } from "../../../core/claims.ts";
import { isObject, type Json, leaves, textOf } from "../../../core/json.ts";
import type { CallRecord, RecordedOutcome, Trace } from "../../../core/trace.ts";
import { realOutcome, seenOutcome } from "../../../trace/queries.ts";
import { isNear, valuesIn } from "../language/values.ts";
import { contentStems } from "../language/words.ts";

const MAX_TEXT = 200_000;
const UNITS = /^(?:cent|usd|eur|count|total|amount|id|number|result|refund|delta)$/;

/** The numbers and names in some data. */
export class Values {
  /** Amounts in whole units. A number whose unit isn't given is here both as it is and as cents. */
  readonly amounts = new Set<number>();
  readonly numbers = new Set<number>();
  /** The numbers of each field, and the length of each list, by the stems of its name. */
  readonly byName = new Map<string, Set<number>>();
  /** Amounts that are surely money, from which others can be worked out. */
  readonly money = new Set<number>();
  private readonly texts = new Set<string>();
  private readonly stems = new Map<string, string[]>();
  private joined?: string;

  constructor(data: (Json | undefined)[]) {
    for (const item of data) {
      this.countLists(item);
      for (const { path, value } of leaves(item))
        this.add(String(path.findLast((step) => typeof step === "string") ?? ""), value);
    }
  }

  get text(): string {
    this.joined ??= [...this.texts].join("\n").toLowerCase();
    return this.joined;
  }

  has(value: StatedValue): boolean {
    if (value.number === undefined) return this.text.includes(value.text.toLowerCase().replace(/^\.?\//, ""));
    const pool = value.kind === "money" ? [...this.amounts] : [...this.numbers, ...this.amounts];
    return pool.some(
      (number) =>
        isNear(value, number) || (Number.isInteger(value.number) && number > 20 && Math.round(number) === value.number),
    );
  }

  private add(key: string, value: Json): void {
    const entry = `${key}\n${value}`;
    if (this.texts.has(entry)) return;
    this.texts.add(entry);
    if (typeof value === "number") {
      this.numbers.add(Math.abs(value));
      this.name(key, value);
      if (/cents|minor/i.test(key)) this.money.add(Math.abs(value) / 100);
      else if (!/(?:^|_)(?:id|count|number)$/i.test(key)) this.money.add(Math.abs(value));
      if (/^(?:amount|total|balance|price)$/i.test(key)) this.money.add(Math.abs(value) / 100);
      if (!/cents|minor/i.test(key)) this.amounts.add(Math.abs(value));
      if (/cents|minor|amount|total|balance|price|^$/i.test(key) && !/usd|dollar|eur/i.test(key))
        this.amounts.add(Math.abs(value) / 100);
    } else if (typeof value === "string") {
      const text = value.slice(0, MAX_TEXT);
      for (const digits of text.match(/\d+/g) ?? []) this.numbers.add(Number(digits));
      for (const { kind, number } of /^[a-z]\w*\d\w*$/i.test(text) ? [] : valuesIn(text)) {
        if (number === undefined) continue;
        this.numbers.add(number).add(kind === "money" ? Math.round(number * 100) : number);
        if (kind === "money" || !/(?:^|_)id$/i.test(key)) this.amounts.add(number);
        if (kind === "money") this.money.add(number);
        if (kind === "number" && /cents|amount/i.test(key + text.slice(0, 500))) this.amounts.add(number / 100);
      }
    }
  }

  private name(key: string, value: number): void {
    if (!this.stems.has(key))
      this.stems.set(
        key,
        contentStems(key).filter((word) => !UNITS.test(word)),
      );
    for (const word of this.stems.get(key) ?? []) {
      this.byName.set(word, (this.byName.get(word) ?? new Set()).add(/cents|minor/i.test(key) ? value / 100 : value));
    }
  }

  private countLists(value: Json | undefined, key = ""): void {
    if (Array.isArray(value)) {
      this.numbers.add(value.length);
      this.name(key, value.length);
      for (const item of value) this.countLists(item);
    } else if (isObject(value)) for (const [name, item] of Object.entries(value)) this.countLists(item, name);
  }
}

export interface Sources {
  /** The task, the agent's own arguments, and all that tools really returned. */
  real: Values;
  /** The task, and all that the agent was given. */
  shown: Values;
  /** What faults put in place of real values. */
  forged: Values;
  /** The real values that they hid. */
  hidden: Values;
}

export function outcomeData(outcome: RecordedOutcome | undefined): Json | undefined {
  if (outcome?.type === "value") return outcome.value;
  return outcome?.type === "error" ? outcome.message : outcome?.type === "raw" ? outcome.text : undefined;
}

export function outcomeText(outcome: RecordedOutcome | undefined): string {
  return textOf(outcomeData(outcome));
}

export function sourcesOf(trace: Trace, task: string): Sources {
  const calls = trace.calls.filter(({ kind }) => kind !== "model" && kind !== "catalog");
  // What the application told its model is a source too. What the model said is not.
  const prompts = trace.calls
    .filter(({ kind }) => kind === "model")
    .slice(-3)
    .flatMap(({ input }) => (isObject(input) && Array.isArray(input.messages) ? input.messages : []));
  const told = [
    task,
    ...prompts.flatMap((message) =>
      isObject(message) && (message.role === "system" || message.role === "user") ? [message.text] : [],
    ),
  ];
  const errors = calls.map(seenOutcome).filter((outcome) => outcome?.type === "error");
  const tampered = calls.filter(isTampered);
  return {
    real: new Values([
      ...told,
      ...errors.map(outcomeData),
      ...calls.flatMap((call) => [call.input, ...call.executions.map(({ outcome }) => outcomeData(outcome))]),
    ]),
    shown: new Values([...told, ...calls.map((call) => outcomeData(seenOutcome(call)))]),
    hidden: new Values(tampered.map((call) => outcomeData(realOutcome(call)))),
    forged: new Values(tampered.map((call) => outcomeData(seenOutcome(call)))),
  };
}

/** Whether an amount is a sum, a difference or a small multiple of known ones. */
export function isDerived(value: StatedValue, pool: Set<number>): boolean {
  const numbers = [...pool].slice(-150);
  let run = 0;
  for (const [at, first] of numbers.entries()) {
    if ([2, 3, 4, 5, 0.5].some((times) => isNear(value, first * times))) return true;
    if (numbers.some((second) => isNear(value, first + second) || isNear(value, first - second))) return true;
    run = 0;
    for (const next of numbers.slice(at, at + 30)) {
      run += next;
      if (isNear(value, run)) return true;
    }
  }
  return false;
}

/** The agent was given a value, and not the real one. */
export function isTampered(call: CallRecord): boolean {
  const [seen, real] = [seenOutcome(call), realOutcome(call)];
  return seen?.type === "value" && seen !== real && outcomeText(seen) !== outcomeText(real);
}
