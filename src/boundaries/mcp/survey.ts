import { isObject, type JsonObject, textOf } from "../../core/json.ts";
import { isNamed } from "./decode.ts";
import type { FixedServer } from "./host-upstream.ts";
import type { Link, Upstream } from "./link.ts";
import { askWithin, listAll } from "./list-all.ts";
import { LEGACY_VERSIONS, META, MODERN_VERSION, notification, objectAt, ownRequest } from "./message.ts";

export type Survey = Omit<FixedServer, "name" | "answer">;

const clientInfo = { name: "misfire", version: "1" };
const MODERN = { _meta: { [`${META}protocolVersion`]: MODERN_VERSION, [`${META}clientCapabilities`]: {} } };

/** What a server offers. It calls no tool, and throws if the server won't talk. */
export async function survey(upstream: Upstream, patienceMs: number): Promise<Survey> {
  const link = upstream.connect({ send() {}, noise() {}, close() {} });
  const { about, params } = await handshake(link, patienceMs);
  const list = (what: string): Promise<JsonObject[]> => listAll(link, what, params, patienceMs);
  const offers = objectAt(about, "capabilities");
  return {
    ...(typeof about.instructions === "string" && { instructions: about.instructions }),
    tools: (await list("tools")).filter(isNamed),
    ...(isObject(offers.prompts) && { prompts: (await list("prompts")).filter(isNamed) }),
    ...(isObject(offers.resources) && { resources: await list("resources") }),
  };
}

/** The legacy era goes first, because some of its servers exit on the modern probe. */
async function handshake(link: Link, patienceMs: number): Promise<{ about: JsonObject; params: JsonObject }> {
  const opening = ownRequest("initialize", {
    protocolVersion: LEGACY_VERSIONS[0] as string,
    capabilities: {},
    clientInfo,
  });
  const legacy = await askWithin(link, opening, patienceMs);
  if (!legacy) throw new Error(`It didn't answer initialize within ${patienceMs / 1000} s.`);
  if (isObject(legacy.body.result)) {
    link.send(notification("notifications/initialized"));
    return { about: legacy.body.result, params: {} };
  }
  const gone = legacy.undelivered && !legacy.http;
  const modern = gone ? undefined : await askWithin(link, ownRequest("server/discover", MODERN), patienceMs);
  if (isObject(modern?.body.result)) return { about: modern.body.result, params: MODERN };
  throw new Error(textOf(objectAt(legacy.body, "error").message));
}
