import { isObject, type JsonObject } from "../../core/json.ts";
import type { ModelReply } from "../../core/model.ts";
import { readEvent, serverSentEvents } from "./framing.ts";

/** The headers by which a gateway says who really answered. */
export function servedBy({ host, model }: Pick<ModelReply, "host" | "model">): Record<string, string> {
  return { ...(host && { "x-served-by": encodeURI(host) }), ...(model && { "x-served-model": encodeURI(model) }) };
}

/** A reply or event of any API, naming another model. */
export function renameModel(body: JsonObject, model: string | undefined): JsonObject {
  if (model === undefined) return body;
  const renamed = { ...body };
  for (const key of ["model", "modelVersion"]) if (key in body) renamed[key] = model;
  for (const key of ["response", "message"]) if (isObject(body[key])) renamed[key] = renameModel(body[key], model);
  return renamed;
}

export function renameInEvent(bytes: Uint8Array, model: string): Uint8Array | string {
  const { name, data } = readEvent(Buffer.from(bytes));
  return isObject(data) ? serverSentEvents.encode({ name, data: renameModel(data, model) }) : bytes;
}
