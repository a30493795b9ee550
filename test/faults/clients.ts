import { readFileSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as LegacyStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as LegacyHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";

export interface Wire {
  transport: "stdio" | "http";
  era: "legacy" | "modern";
}

export const WIRES: Wire[] = [
  { transport: "stdio", era: "legacy" },
  { transport: "stdio", era: "modern" },
  { transport: "http", era: "legacy" },
  { transport: "http", era: "modern" },
];

/** A result, or what the client threw. */
export interface Seen {
  thrown?: string;
  code?: number | string;
  isError?: boolean;
  text?: string;
  data?: any;
}

/** The official client of that era. It answers whatever a server asks, and notes all that it is sent. */
export async function connect({ transport, era }: Wire, env: Record<string, string | undefined>) {
  const info = { name: "contract", version: "1" };
  const capabilities = { sampling: {}, elicitation: {} };
  const asked: any[] = [];
  const heard = { changes: 0, errors: [] as string[] };
  const sample = async ({ params }: any) => {
    asked.push(params);
    return { model: "scripted", role: "assistant", content: { type: "text", text: "No." } } as const;
  };
  const elicit = async ({ params }: any) => {
    asked.push(params);
    return { action: "decline" } as const;
  };
  const changed = () => void heard.changes++;
  const entry = () => Object.values<any>(JSON.parse(readFileSync(env.MCP_CONFIG as string, "utf8")).mcpServers)[0];
  const url = new URL(env.MISFIRE_MCP_URL as string);

  let client: any;
  if (era === "legacy") {
    client = new LegacyClient(info, { capabilities });
    client.setRequestHandler(CreateMessageRequestSchema, sample);
    client.setRequestHandler(ElicitRequestSchema, elicit);
    client.setNotificationHandler(ToolListChangedNotificationSchema, changed);
    await client.connect(transport === "stdio" ? new LegacyStdio(entry()) : new LegacyHttp(url));
  } else {
    client = new Client(info, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } });
    client.setRequestHandler("sampling/createMessage", sample);
    client.setRequestHandler("elicitation/create", elicit);
    client.setNotificationHandler("notifications/tools/list_changed", changed);
    await client.connect(
      transport === "stdio" ? new StdioClientTransport(entry()) : new StreamableHTTPClientTransport(url),
    );
  }
  client.onerror = (error: Error) => heard.errors.push(String(error));

  return {
    asked,
    heard,
    close: () => client.close(),
    subscribe: async () => era === "modern" && client.listen({ toolsListChanged: true }),
    list: async (): Promise<any[]> => (await client.listTools()).tools,
    async call(name: string, args: object): Promise<Seen> {
      try {
        const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
        return { isError: isError === true, text: content[0]?.text, data: structuredContent };
      } catch (error: any) {
        return { thrown: error.message, code: error.code };
      }
    },
  };
}

export type Connection = Awaited<ReturnType<typeof connect>>;
