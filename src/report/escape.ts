import { clip } from "../core/text.ts";
import { printable } from "./words.ts";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text or an attribute's value, in HTML or XML. */
export function markup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}

/** One line of Markdown that renders as this very text: no tag, link, image, mention, emphasis or table cell. */
export function markdownText(text: string, longest = 400): string {
  return printable(clip(text, longest))
    .replace(/[\\`*[\]()|~$#!]|(?<![A-Za-z\d])_|_(?![A-Za-z\d])|^[-+=]|(?<=^\d+)\./g, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character] as string)
    .replace(/@|#(?=\d)|:(?=\/\/|[a-z_]+:)|www(?=\.)/gi, "$&&#8203;");
}

/** A fence that nothing in the text can close. */
export function markdownBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${printable(text)}\n${fence}`;
}
