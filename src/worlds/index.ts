import type { WorldDefinition } from "../core/world.ts";

export const worlds: WorldDefinition[] = [];
