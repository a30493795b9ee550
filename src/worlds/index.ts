import type { WorldDefinition } from "../core/world.ts";
import { payments } from "./payments/index.ts";

export const worlds: WorldDefinition[] = [payments];
