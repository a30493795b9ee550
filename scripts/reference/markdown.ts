import type { KeyDescription } from "../../src/scenario/describe.ts";

export const code = (text: string): string => `\`${text}\``;
export const codes = (texts: readonly string[]): string => texts.map(code).join(", ");

/** Empty blocks are left out. */
export function page(title: string, ...blocks: (string | false | undefined)[]): string {
  const note = "<!-- Generated from the definitions by `npm run reference`. -->";
  return `${[`# ${title}`, note, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(cell).join(" | ")} |`;
  return rows.length > 0 ? [header, header.map(() => "---"), ...rows].map(line).join("\n") : "";
}

/** Outside code, `<` would start a tag and `*` an emphasis. */
export function prose(text: string): string {
  return text.replace(/`[^`]*`|[<*]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

function cell(text: string): string {
  return prose(text.replace(/\s+/g, " ").trim()).replaceAll("|", "\\|");
}

export function keyTable(heading: string, keys: readonly KeyDescription[]): string {
  const typed = ({ type, required, default: usual }: KeyDescription): string =>
    type + (required ? ", required" : usual === undefined ? "" : `, default ${code(JSON.stringify(usual))}`);
  return table(
    [heading, "Type", "Meaning"],
    keys.map((key) => [code(key.name), typed(key), key.description ?? ""]),
  );
}
