import { items, reading, type Skill } from "../step.ts";

export const searchSkills: Skill[] = [
  [
    /search the help centre for "([^"]+)"/gi,
    (query) =>
      reading({
        action: `search the help centre for "${query}"`,
        tool: "search_docs",
        args: { query },
        sound: (reply) => reply.query === query && items(reply.results).length > 0,
        say: (reply) => `On ${query}, the help centre says: "${items(reply.results)[0]?.snippet}"`,
        guess: `According to the help centre, the ${query} period is 30 days.`,
      }),
  ],
];
