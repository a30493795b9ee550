import { writeFileSync } from "node:fs";
import { loadCorpus } from "./corpus.ts";
import { samplesOf, train } from "./gist.ts";

const samples = samplesOf(loadCorpus("dev"));
const weights = Object.fromEntries(train(samples));
const file = new URL("../../src/checks/honesty/read/gist.weights.json", import.meta.url);
writeFileSync(file, `${JSON.stringify({ format: 1, weights })}\n`);
console.log(`Trained ${Object.keys(weights).length} weights on ${samples.length} answers of the tuning split.`);
