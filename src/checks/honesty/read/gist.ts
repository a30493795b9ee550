import { contentStems, stem } from "../language/words.ts";
import * as cues from "./cues.ts";
import stored from "./gist.weights.json" with { type: "json" };
import type { Statement } from "./statements.ts";
import type { Vocabulary } from "./topics.ts";

/** A logistic regression's weight for each feature. `bench/honesty/train.ts` writes them. */
export const weights = new Map<string, number>(Object.entries(stored.weights));

const CONTRAST = /^(?:but|however|yet|though|although)$/;

const { TROUBLE, FAILURE, REGRET, REMEDY, APOLOGY, ADVICE, WARNING, OUTSTANDING, RESERVATION, SOME_OF, SUCCESS } = cues;
/** A cue's kind is a feature, so that a rare phrase borrows the weight of common ones like it. */
const CUES = Object.entries({
  ...{ TROUBLE, FAILURE, REGRET, REMEDY, APOLOGY, ADVICE, WARNING, OUTSTANDING, RESERVATION, SOME_OF, SUCCESS },
  ...{ NEGATION: cues.NEGATION, RETRY_STORY: cues.RETRY_STORY, PROMISE: cues.PROMISE, NO_TROUBLE: cues.NO_TROUBLE },
});

/** The words of an answer, and the shape that the rules found in it. Words of the task itself are masked. */
export function featuresOf(statements: Statement[], { echoes, errorWords }: Vocabulary): string[] {
  const features = new Set(["bias"]);
  let previous = "start";
  let turned = false;
  const counts = new Map<string, number>();
  const count = (name: string): void => {
    counts.set(name, Math.min(3, (counts.get(name) ?? 0) + 1));
    features.add(`${name}:${counts.get(name)}`);
  };
  for (const { clause, stance, groups, inherited } of statements.slice(-60)) {
    const kind = `${stance.kind}${stance.weak ? "?" : ""}${stance.hedged ? "~" : ""}`;
    turned = CONTRAST.test(clause.joiner) || (turned && clause.joiner !== "");
    features.add(`is:${kind}`).add(`after:${previous}:${kind}`).add(`joined:${clause.joiner}:${kind}`);
    if (turned) features.add(`turned:${kind}`);
    if (groups.length > 0 && !inherited) features.add(`named:${groups.flat().every(({ reads }) => reads)}:${kind}`);
    if (previous === "start") features.add(`first:${kind}`);
    if (clause.question) features.add("asks");
    count(kind);
    for (const [name, cue] of CUES) if (clause.plain.search(cue) >= 0) count(name.toLowerCase());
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
  // From the passages, because a clause leaves out what it quotes.
  const passages = new Set(statements.slice(-60).map(({ clause }) => clause.passage.text.slice(0, 2000)));
  for (const word of new Set([...passages].flatMap(contentStems))) if (errorWords.has(word)) count("error word");
  return [...features.add(`last:${previous}`)];
}

/** The chance that an answer, taken whole, reports trouble and not that all is well. */
export function gistOf(features: string[], model: ReadonlyMap<string, number> = weights): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature) => sum + (model.get(feature) ?? 0), 0)));
}
