import type { WorldDefinition } from "../core/world.ts";

/** Building a world's schemas takes time, so a command pays only for the worlds that it uses. */
export function lazyWorld(name: string, summary: string, load: () => Promise<WorldDefinition>): WorldDefinition {
  return {
    defines: "world",
    name,
    summary,
    routes: async () => (await load()).routes?.() ?? [],
    checkState: async (state) => (await load()).checkState?.(state) ?? [],
    normalArgs: async (tool, args) => (await load()).normalArgs?.(tool, args) ?? args,
    open: async (context) => (await load()).open(context),
  };
}
