import type { JsonObject } from "../../core/json.ts";
import type { ToolHost } from "../../core/tool.ts";
import { listing } from "./decode.ts";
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

const capabilities = { tools: { listChanged: true } };

/** Speaks both eras for a host. Its tool calls don't come this way: the interceptor hands them to the host. */
export function hostUpstream(host: ToolHost): Upstream {
  return {
    host,
    connect: (client) => ({
      request: async (request, channel) => refusal(request) ?? answer(host, request, channel),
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

function answer(host: ToolHost, request: Message, channel?: Channel): Message | Promise<Message> {
  const serverInfo = { name: host.name, version: "1.0.0" };
  const params = paramsOf(request);
  const result = (content: JsonObject): Message => resultFor(request, content);
  switch (request.body.method) {
    case "initialize": {
      const version = LEGACY_VERSIONS.find((known) => known === params.protocolVersion) ?? LEGACY_VERSIONS[0];
      return result({ protocolVersion: version as string, capabilities, serverInfo });
    }
    case "server/discover":
      return result({
        supportedVersions: [MODERN_VERSION],
        capabilities,
        _meta: { [`${META}serverInfo`]: serverInfo },
      });
    case "ping":
    case "logging/setLevel":
      return result({});
    case "tools/list":
      return result({ tools: host.tools.map(listing) });
    case "tools/call":
      return errorFor(request, CODES.invalidParams, "tools/call needs a name, and an object as its arguments.");
    // Some clients ask for these whatever the capabilities say.
    case "resources/list":
      return result({ resources: [] });
    case "resources/templates/list":
      return result({ resourceTemplates: [] });
    case "prompts/list":
      return result({ prompts: [] });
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
