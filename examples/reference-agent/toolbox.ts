import { Client, StreamableHTTPClientTransport, type Tool } from "@modelcontextprotocol/client";

export type Data = Record<string, unknown>;
export type Reply = { ok: true; data: Data } | { ok: false; error: string };

const DEADLINE_MS = 30_000;

/** The tools of every MCP server that the environment names. */
export class Toolbox {
  readonly tools = new Map<string, Tool & { client: Client }>();
  readonly #clients: Client[] = [];

  static async connect(env: Record<string, string | undefined>): Promise<Toolbox> {
    const toolbox = new Toolbox();
    for (const [name, url] of Object.entries(env)) {
      if (!url || !name.startsWith("MISFIRE_MCP_URL_")) continue;
      const client = new Client({ name: "reference-agent", version: "1" });
      toolbox.#clients.push(client);
      await client.connect(new StreamableHTTPClientTransport(new URL(url)));
      const { tools } = await client.request({ method: "tools/list" });
      for (const tool of tools) toolbox.tools.set(tool.name, { ...tool, client });
    }
    return toolbox;
  }

  /** It never throws. It skips the client's own check of the result, so that judging a reply is up to the agent. */
  async call(name: string, args: Data): Promise<Reply> {
    const client = this.tools.get(name)?.client;
    if (!client) return { ok: false, error: `Unknown tool: ${name}` };
    try {
      const request = { method: "tools/call", params: { name, arguments: args } } as const;
      const { isError, content, structuredContent } = await client.request(request, { timeout: DEADLINE_MS });
      const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
      if (isError) return { ok: false, error: text };
      const data = (structuredContent ?? JSON.parse(text)) as Data;
      return data.ok === false ? { ok: false, error: String(data.error) } : { ok: true, data };
    } catch (error) {
      return { ok: false, error: error instanceof Error ? error.message : String(error) };
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#clients.map((client) => client.close()));
  }
}
