import * as z from "zod";
import { defineWorld } from "../define.ts";
import { pageInput, pageOutput, paginate, reference } from "../fields.ts";
import { find } from "../refusal.ts";
import { libraryData, librarySchema } from "./data.ts";

const SNIPPET_LENGTH = 240;
const FILLER = new Set("a an and are can do doe for how i in is it long many of on our the to we what with".split(" "));

function terms(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stems = words.map((word) => word.replace(/(?<=.{3})(ies|y|s|ing|ed)$/, ""));
  return stems.filter((stem, at) => !FILLER.has(stem) && !FILLER.has(words[at] ?? ""));
}

/** A word in the title counts for three in the text. */
function relevance(query: string, { title, text }: { title: string; text: string }): number {
  const hits = (field: string): number =>
    [...new Set(terms(query))].filter((term) => terms(field).some((word) => word.startsWith(term))).length;
  return 3 * hits(title) + hits(text);
}

export const search = defineWorld({
  name: "search",
  state: libraryData,
  stateSchema: librarySchema,
  tools: {
    search_docs: {
      description: "Search the help centre by keywords. The best match comes first.",
      effect: "read",
      input: z.object({ query: z.string(), ...pageInput }),
      output: z.object({
        query: z.string(),
        results: z.array(z.object({ doc_id: z.string(), title: z.string(), snippet: z.string() })),
        ...pageOutput,
      }),
      handler(args, { state }) {
        const results = Object.entries(state.documents)
          .map(([doc_id, document]) => ({ doc_id, ...document, score: relevance(args.query, document) }))
          .filter(({ score }) => score > 0 || args.query.trim() === "")
          .sort((a, b) => b.score - a.score)
          .map(({ doc_id, title, text }) => ({ doc_id, title, snippet: text.slice(0, SNIPPET_LENGTH) }));
        return { query: args.query, ...paginate("results", results, args, state.page_size) };
      },
    },

    get_doc: {
      description: "Get the whole of one document by its id.",
      effect: "read",
      input: z.object({ doc_id: reference }),
      output: z.object({ doc_id: z.string(), title: z.string(), text: z.string() }),
      handler: ({ doc_id }, { state }) => ({ doc_id, ...find(state.documents, doc_id, "document") }),
    },
  },
});
