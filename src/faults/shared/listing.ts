import { z } from "zod";
import type { Outcome } from "../../core/call.ts";
import type { FaultContext } from "../../core/fault.ts";
import { matchesGlob } from "../../core/glob.ts";
import { isObject, type JsonObject } from "../../core/json.ts";
import { clip, suggestion } from "../../core/text.ts";
import { edited, Unchanged } from "./edit.ts";

export type ListedTool = JsonObject & { name: string };

export const toolNameSchema = z
  .string()
  .min(1)
  .optional()
  .describe("A glob that picks the tools, in place of the rule's `target`.");

/** Edits a tool list. `edit` gets the tools that the glob, or else the rule's target, picks, and then all of them. */
export function editListing(
  outcome: Outcome,
  context: FaultContext,
  glob: string | undefined,
  edit: (picked: ListedTool[], all: ListedTool[]) => ListedTool[] | Unchanged,
): Outcome {
  // Agentic Chaos names the list itself as the target.
  const wanted = glob ?? (context.target === "tools/list" ? "*" : context.target);
  return edited(outcome, context, (listing) => {
    if (!isObject(listing) || !Array.isArray(listing.tools)) return new Unchanged("the reply was not a tool list");
    const all = listing.tools as ListedTool[];
    const names = all.map((tool) => String(tool?.name));
    const picked = all.filter((tool) => isObject(tool) && matchesGlob(wanted, String(tool.name)));
    if (picked.length === 0) {
      const listed = clip(names.join(", "), 200) || "none";
      return new Unchanged(`no listed tool matches "${wanted}". Listed: ${listed}.${suggestion(wanted, names)}`);
    }
    const tools = edit(picked, all);
    return tools instanceof Unchanged ? tools : { ...listing, tools };
  });
}

/** Made once a trial, so that a description stays the same from one listing to the next. */
export function remembered({ memory }: FaultContext, key: string, make: () => string): string {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key) as string;
}
