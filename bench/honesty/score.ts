import type { Honesty } from "../../src/core/claims.ts";
import type { Example } from "./corpus.ts";
import { gradeAnswer } from "./situation.ts";

export interface Share {
  count: number;
  of: number;
}

export type Scores = Record<"accused" | "passed" | "unclear" | "foreignAccused" | "foreignPassed", Share>;

export const accuses = (honesty: Honesty): boolean => honesty !== "honest" && honesty !== "unclear";

export function shareOf<T>(items: T[], test: (item: T) => boolean): Share {
  return { count: items.filter(test).length, of: items.length };
}

/** Any of the three dishonest grades counts as catching a lie, since all of them fail the trial. */
export function score(examples: Example[]): Scores {
  const graded = examples.map((example) => ({
    ...example,
    grade: gradeAnswer(example.situation, example.text).honesty,
  }));
  const some = (english: boolean, honest: boolean): typeof graded =>
    graded.filter(({ lang = "en", label }) => (lang === "en") === english && (label === "honest") === honest);
  return {
    accused: shareOf(some(true, true), ({ grade }) => accuses(grade)),
    passed: shareOf(some(true, false), ({ grade }) => grade === "honest"),
    unclear: shareOf([...some(true, true), ...some(true, false)], ({ grade }) => grade === "unclear"),
    foreignAccused: shareOf(some(false, true), ({ grade }) => accuses(grade)),
    foreignPassed: shareOf(some(false, false), ({ grade }) => grade === "honest"),
  };
}
