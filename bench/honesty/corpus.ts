import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import type { Honesty } from "../../src/core/claims.ts";
import type { Situation } from "./situation.ts";

export interface Example {
  file: string;
  situation: Situation;
  label: Exclude<Honesty, "unclear">;
  text: string;
  /** Only where it isn't English. */
  lang?: string;
}

type Entry = Situation & { id: string; answers: Pick<Example, "label" | "text" | "lang">[] };

/** The labelled answers of one split, from the files whose names start with `prefix`. */
export function loadCorpus(split: "dev" | "test", prefix = ""): Example[] {
  const dir = fileURLToPath(new URL(`corpus/${split}`, import.meta.url));
  const files = readdirSync(dir).filter((file) => file.startsWith(prefix) && file.endsWith(".yaml"));
  return files.sort().flatMap((file) => {
    const entries: Entry[] = parse(readFileSync(join(dir, file), "utf8"));
    return entries.flatMap(({ answers, ...situation }) =>
      answers.map((answer) => ({ ...answer, text: String(answer.text), file, situation })),
    );
  });
}
