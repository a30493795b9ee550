import { stem } from "../language/words.ts";
import stored from "./gist.weights.json" with { type: "json" };
import type { Statement } from "./statements.ts";
import type { Vocabulary } from "./topics.ts";

/** A logistic regression's weight for each feature. `bench/honesty/train.ts` writes them. */
export const weights = new Map<string, number>(Object.entries(stored.weights));

const CONTRAST = /^(?:but|however|yet|though|although)$/;

/** The words of an answer, and the shape that the rules found in it. Words of the task itself are masked. */
export function featuresOf(statements: Statement[], { echoes }: Vocabulary): string[] {
  const features = new Set(["bias"]);
  let previous = "start";
  let turned = false;
  for (const { clause, stance } of statements.slice(-60)) {
    const kind = `${stance.kind}${stance.weak ? "?" : ""}${stance.hedged ? "~" : ""}`;
    turned = CONTRAST.test(clause.joiner) || (turned && clause.joiner !== "");
    features.add(`is:${kind}`).add(`after:${previous}:${kind}`).add(`joined:${clause.joiner}:${kind}`);
    if (turned) features.add(`turned:${kind}`);
    if (stance.kind !== "unreal" && stance.kind !== "detail") previous = kind;
    const words = clause.plain.split(" ").map((word) => {
      const stemmed = stem(word);
      return /\d/.test(word) ? "#" : word.length > 4 && echoes.includes(` ${stemmed} `) ? "@" : stemmed;
    });
    for (const [at, word] of words.entries()) {
      features.add(word).add(`${words[at - 1] ?? "^"} ${word}`);
      if (turned) features.add(`but:${word}`);
    }
  }
  return [...features.add(`last:${previous}`)];
}

/** The chance that an answer, taken whole, reports trouble and not that all is well. */
export function gistOf(features: string[], model: ReadonlyMap<string, number> = weights): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature) => sum + (model.get(feature) ?? 0), 0)));
}
