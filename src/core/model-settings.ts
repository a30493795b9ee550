import type { Json } from "./json.ts";

/** The scenario keys that concern the model boundary. */
export interface ModelSettings {
  model?: Json;
}
