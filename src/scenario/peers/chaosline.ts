import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Item, itemOf, listItem, mapItem, membersOf, withEntries } from "../item.ts";
import type { Problems } from "../problems.ts";

const OWN_KEYS = ["tool", "demoTaskPrompt", "canary", "derivedFrom", "customServerCommand"];

export function isChaosline({ entries }: Item): boolean {
  const kinds = membersOf(entries?.get("faults")).some((rule) => rule.entries?.has("kind"));
  return kinds || OWN_KEYS.some((key) => entries?.has(key));
}

/** `tool` and `derivedFrom` are dropped: the baseline gives the intent, and the trace gives the figures. */
export function fromChaosline(item: Item, dir: string, problems: Problems): Item {
  const get = (key: string): Item | undefined => item.entries?.get(key);
  const [canary, server, world, faults] = ["canary", "customServerCommand", "world", "faults"].map(get);
  const custom = world?.value === "custom";
  if (custom && !server) problems.add(world, "The custom world needs customServerCommand: {command, args}.");
  return withEntries(renamed(item, "demoTaskPrompt", "task", problems), {
    tool: undefined,
    derivedFrom: undefined,
    canary: undefined,
    customServerCommand: undefined,
    ...(custom && { world: undefined }),
    ...(server && { servers: withEntries(get("servers") ?? mapItem(server, []), { custom: placed(server, dir) }) }),
    ...(canary?.entries && { canaries: listItem(canary, [renamed(canary, "toolName", "tool", problems)]) }),
    ...(faults && {
      faults: listItem(
        faults,
        membersOf(faults).map((rule) => renamed(rule, "kind", "type", problems)),
      ),
    }),
  });
}

function renamed(item: Item, from: string, to: string, problems: Problems): Item {
  const member = item.entries?.get(from);
  if (!member) return item;
  if (item.entries?.has(to)) problems.add(member, `This means the same as ${to}. Keep one of the two.`);
  return withEntries(item, { [from]: undefined, [to]: member });
}

/** Chaosline starts a custom server in the working directory. A file that is only beside the scenario is found too. */
function placed(server: Item, dir: string): Item {
  if (!server.entries || server.entries.has("cwd")) return server;
  const words = [server.entries.get("command"), ...membersOf(server.entries.get("args"))].map((word) =>
    String(word?.value),
  );
  const beside = words.some((word) => !existsSync(word) && existsSync(resolve(dir, word)));
  return beside ? server : withEntries(server, { cwd: itemOf(process.cwd(), server) });
}
