import type { Json } from "../../../core/json.ts";
import type { ModelReply } from "../../../core/model.ts";

export type StopNames = Record<NonNullable<ModelReply["stop"]>, string>;

/** A stop reason that has no neutral name still means that the model finished. */
export function readStop(names: StopNames, reason: Json | undefined): ModelReply["stop"] {
  if (!reason) return null;
  return (Object.keys(names) as (keyof StopNames)[]).find((stop) => names[stop] === reason) ?? "end";
}
