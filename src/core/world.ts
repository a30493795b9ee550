import type { Json, JsonObject } from "./json.ts";
import type { Random } from "./random.ts";
import type { ToolHost } from "./tool.ts";

/** How one of a world's tools is reached over REST. */
export interface Route {
  method: string;
  /** `{name}` stands for the argument of that name. */
  path: string;
  tool: string;
  /** The argument that the `Idempotency-Key` header fills. */
  idempotencyKey?: string;
}

export interface WorldDefinition {
  defines: "world";
  name: string;
  summary: string;
  /** A world that has routes is also served over REST, at `MISFIRE_<NAME>_URL`. */
  routes?(): Promise<readonly Route[]>;
  /** What is wrong with a scenario's `state:` for this world, one message a problem. */
  checkState?(state: Json): string[] | Promise<string[]>;
  /** Some of a tool's arguments, spelt as its effects spell them: `/notes/a.txt` becomes `notes/a.txt`. */
  normalArgs?(tool: string, args: JsonObject): Promise<JsonObject>;
  /** A fresh copy for one trial. `state` overrides the starting data; ids come from `random`. */
  open(context: { state?: Json; random: Random }): Promise<ToolHost>;
}
