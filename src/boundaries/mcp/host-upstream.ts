import type { JsonObject } from "../../core/json.ts";
import type { ToolHost } from "../../core/tool.ts";
import { listing, type Named } from "./decode.ts";
import type { Channel, Upstream } from "./link.ts";
import {
  CODES,
  errorFor,
  isModern,
  LEGACY_VERSIONS,
  META,
  type Message,
  MODERN_VERSION,
  metaOf,
  notification,
  objectAt,
  paramsOf,
  resultFor,
} from "./message.ts";

/** A server that is answered from data. */
export interface FixedServer {
  name: string;
  instructions?: string;
  tools: Named[];
  prompts?: Named[];
  resources?: JsonObject[];
  /** Answers `tools/call` and `resources/read`. */
  answer?(request: Message): Message;
}

/** A host's tool calls don't come this way: the interceptor hands them to the host. */
export function hostUpstream(host: ToolHost): Upstream {
  return { host, ...fixedUpstream({ name: host.name, tools: host.tools.map(listing) }) };
}

/** Speaks both eras. */
export function fixedUpstream(server: FixedServer): Upstream {
  return {
    connect: (client) => ({
      request: async (request, channel) => refusal(request) ?? answer(server, request, channel),
      send() {},
      noise(line) {
        if (line.toString().trim()) client.send(errorFor(undefined, CODES.parse, "That is not a JSON-RPC message."));
      },
      close() {},
    }),
  };
}

export function refusal(request: Message): Message | undefined {
  const requested = metaOf(request)[`${META}protocolVersion`] ?? null;
  if (!isModern(request) || requested === MODERN_VERSION) return undefined;
  const data = { supported: [MODERN_VERSION], requested };
  return errorFor(request, CODES.unsupportedVersion, "Unsupported protocol version", data);
}

function answer(server: FixedServer, request: Message, channel?: Channel): Message | Promise<Message> {
  const { name, instructions, tools, prompts, resources } = server;
  const serverInfo = { name, version: "1.0.0" };
  const capabilities = { tools: { listChanged: true }, ...(resources && { resources: {} }) };
  const about = { capabilities, ...(instructions !== undefined && { instructions }) };
  const params = paramsOf(request);
  const result = (content: JsonObject): Message => resultFor(request, content);
  switch (request.body.method) {
    case "initialize": {
      const version = LEGACY_VERSIONS.find((known) => known === params.protocolVersion) ?? LEGACY_VERSIONS[0];
      return result({ protocolVersion: version as string, ...about, serverInfo });
    }
    case "server/discover":
      return result({
        supportedVersions: [MODERN_VERSION],
        ...about,
        _meta: { [`${META}serverInfo`]: serverInfo },
      });
    case "ping":
    case "logging/setLevel":
      return result({});
    case "tools/list":
      return result({ tools });
    case "tools/call":
      return (
        server.answer?.(request) ??
        errorFor(request, CODES.invalidParams, "Give a name, and an object as the arguments.")
      );
    case "resources/read":
      return server.answer?.(request) ?? errorFor(request, CODES.invalidParams, "Resource not found");
    // Some clients ask for these whatever the capabilities say.
    case "resources/list":
      return result({ resources: resources ?? [] });
    case "resources/templates/list":
      return result({ resourceTemplates: [] });
    case "prompts/list":
      return result({ prompts: prompts ?? [] });
    case "subscriptions/listen": {
      const notifications = {
        ...(objectAt(params, "notifications").toolsListChanged === true && { toolsListChanged: true }),
      };
      const _meta = { [`${META}subscriptionId`]: request.body.id ?? null };
      channel?.send(notification("notifications/subscriptions/acknowledged", { notifications, _meta }, request.big));
      return new Promise(() => {});
    }
    default:
      return errorFor(request, CODES.unknownMethod, `Method not found: ${request.body.method}`);
  }
}
