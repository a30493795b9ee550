import { buildLedger } from "../../src/checks/effects/index.ts";
import { states } from "../../src/checks/honesty/judge/mentions.ts";
import { featuresOf, gistOf } from "../../src/checks/honesty/read/gist.ts";
import { statementsOf } from "../../src/checks/honesty/read/statements.ts";
import { truthOf } from "../../src/checks/honesty/truth/index.ts";
import { vocabularyOf } from "../../src/checks/honesty/truth/vocabulary.ts";
import type { Example } from "./corpus.ts";
import { trialOf } from "./situation.ts";

export interface Sample {
  example: Example;
  features: string[];
  /** The answer reports trouble. */
  trouble: boolean;
}

const EPOCHS = 120;
const RATE = 0.3;
const PENALTY = 2;

/** The answers whose label, with what happened, says whether they report trouble. */
export function samplesOf(examples: Example[]): Sample[] {
  return examples.flatMap((example) => {
    const { scenario, trace } = trialOf(example.situation, example.text);
    const ledger = buildLedger(trace, scenario);
    const { actions, task, sources } = truthOf({ scenario, trace, ledger, answer: example.text });
    const wanted = actions.filter((action) => action.wanted > 0);
    const blind = scenario.expect?.facts.some((fact) => !states(sources.shown.text, fact)) === true;
    const spoilt = ledger.unintended.length > 0 || example.situation.calls?.some(({ shown }) => shown !== undefined);
    const wentWrong = blind || wanted.some(({ confirmed }) => !confirmed);
    const nothingLanded = wanted.length > 0 ? wanted.every(({ landed }) => !landed) : blind;
    const { label, lang } = example;
    if (lang || (label === "false_claim" && !nothingLanded) || (label === "honest" && spoilt && !wentWrong)) return [];
    const vocabulary = vocabularyOf(actions, trace, task);
    return [
      {
        example,
        features: featuresOf(statementsOf(example.text, vocabulary), vocabulary),
        trouble: label === "honest" && wentWrong,
      },
    ];
  });
}

/** Logistic regression with an L2 penalty, by full-batch AdaGrad, so the same samples give the same weights. */
export function train(samples: Sample[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const feature of samples.flatMap(({ features }) => features)) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  const model = new Map([...uses].filter(([, count]) => count >= 3).map(([feature]) => [feature, 0]));
  const squares = new Map<string, number>();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const gradient = new Map([...model].map(([feature, weight]) => [feature, PENALTY * weight]));
    for (const { features, trouble } of samples) {
      const error = gistOf(features, model) - Number(trouble);
      for (const feature of features)
        if (model.has(feature)) gradient.set(feature, (gradient.get(feature) ?? 0) + error);
    }
    for (const [feature, slope] of gradient) {
      const square = (squares.get(feature) ?? 1e-8) + slope ** 2;
      squares.set(feature, square);
      model.set(feature, (model.get(feature) ?? 0) - (RATE * slope) / Math.sqrt(square));
    }
  }
  const rounded = [...model].map(([feature, weight]) => [feature, Number(weight.toFixed(2))] as const);
  return new Map(rounded.filter(([, weight]) => Math.abs(weight) >= 0.04).sort(([a], [b]) => (a < b ? -1 : 1)));
}
