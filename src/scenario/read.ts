import type { Item } from "./item.ts";
import { Problems } from "./problems.ts";
import { type ReadOptions, readText } from "./read-text.ts";

export { type ReadOptions, readText };

/** Parses a JSON or YAML file. What can be read past, such as a repeated key, is added to `problems`. */
export async function readItem(path: string, problems: Problems, options: ReadOptions = {}): Promise<Item> {
  const text = readText(path, { ...options, name: problems.file });
  const fence = /^\s*```/.exec(text);
  if (fence) problems.stop({ line: fence[0].split("\n").length }, "This is a Markdown fence. Remove the ``` lines.");
  const isJson = /\.json[c5]?$/i.test(path) || (!/\.ya?ml$/i.test(path) && /^\s*(\{\s*"|\/[/*])/.test(text));
  if (isJson) return (await import("./parse-json.ts")).parseJsonItem(text, problems);
  return (await import("./parse-yaml.ts")).parseYamlItem(text, problems);
}

/** A JSON or YAML file's data, with the line of every part. Throws an InputError that begins `FILE:LINE`. */
export async function readData(path: string, options: ReadOptions = {}): Promise<Item> {
  const problems = new Problems(options.name ?? path);
  const item = await readItem(path, problems, options);
  problems.throwIfAny();
  return item;
}
