import type { Json } from "./json.ts";
import type { Random } from "./random.ts";
import type { ToolHost } from "./tool.ts";

export interface WorldDefinition {
  defines: "world";
  name: string;
  summary: string;
  /** What is wrong with a scenario's `state:` for this world, one message a problem. */
  checkState?(state: Json): string[];
  /** A fresh copy for one trial. `state` overrides the starting data; ids come from `random`. */
  open(context: { state?: Json; random: Random }): Promise<ToolHost>;
}
