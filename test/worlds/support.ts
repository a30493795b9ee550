import { onTestFinished } from "vitest";
import { lookUp } from "../../src/core/catalog.ts";
import { keyedRandom } from "../../src/core/random.ts";
import type { Effect } from "../../src/core/tool.ts";
import type { WorldDefinition } from "../../src/core/world.ts";
import { worlds } from "../../src/worlds/index.ts";

/** Opens a world. `call` gives the result, or `{error, reason, status}`. */
export async function open(world: string | WorldDefinition, state?, seed = 0) {
  const definition = typeof world === "string" ? lookUp(worlds, world) : world;
  const host = await definition.open({ state, random: keyedRandom(seed) });
  onTestFinished(() => host.close());
  const effects: Effect[] = [];
  const call = async (tool, args = {}) => {
    const outcome = await host.call(tool, args, (effect) => effects.push(effect));
    return outcome.type === "value"
      ? outcome.value
      : { error: outcome.message, reason: outcome.reason, status: outcome.status };
  };
  return { host, call, effects, landed: () => effects.map(({ tool, args }) => [tool, args]) };
}
