import { markup } from "../escape.ts";

/** Markup that is already safe. Only the `html` tag makes it. */
export class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | false | undefined | readonly Part[];

/** Escapes every value that isn't itself made by this tag, so that forgetting to escape is impossible. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((string, at) => string.replace(/\n\s*/g, "") + render(parts[at])).join(""));
}

function render(part: Part): string {
  if (part === undefined || part === false) return "";
  if (part instanceof Html) return part.text;
  return Array.isArray(part) ? part.map(render).join("") : markup(String(part));
}
