// A small MCP client for test agents. It has no dependencies, so an agent that uses it starts at once.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const parse = (text) => {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
};

/**
 * `target` is a server's name in MCP_CONFIG (by default the first), a URL, or `{command, args, env}`.
 * An in-process agent passes `{env: input.env}`. `call` never throws: it gives `{ok, value, error, code, result}`.
 */
export async function connect(target, { env = process.env, timeoutMs } = {}) {
  const send = /^https?:/.test(target) ? overHttp(target) : overStdio(entryFor(target, env));
  let lastId = 0;
  const request = async (method, params, limit = timeoutMs) => {
    const id = ++lastId;
    let timer;
    const late = new Promise((resolve) => {
      if (limit === undefined) return;
      timer = setTimeout(() => {
        send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
        resolve({ error: { code: -32001, message: "Request timed out" } });
      }, limit);
    });
    return Promise.race([send({ jsonrpc: "2.0", id, method, params }), late]).finally(() => clearTimeout(timer));
  };
  const clientInfo = { name: "test-agent", version: "1" };
  const { error } = await request(
    "initialize",
    { protocolVersion: "2025-11-25", capabilities: {}, clientInfo },
    60_000,
  );
  if (error) throw new Error(error.message);
  await send({ jsonrpc: "2.0", method: "notifications/initialized" });

  return {
    request,
    listTools: async () => (await request("tools/list", {})).result.tools,
    async call(name, args = {}, limit = timeoutMs) {
      const { result, error } = await request("tools/call", { name, arguments: args }, limit);
      if (error) return { ok: false, error: error.message, code: error.code };
      const text = result.content.flatMap((block) => block.text ?? []).join("\n");
      if (result.isError) return { ok: false, error: text, result };
      return { ok: true, value: result.structuredContent ?? parse(text) ?? text, result };
    },
    close: async () => send.close(),
  };
}

function entryFor(target, env) {
  if (typeof target === "object") return target;
  const { mcpServers } = JSON.parse(readFileSync(env.MCP_CONFIG, "utf8"));
  return mcpServers[target ?? Object.keys(mcpServers)[0]];
}

function overStdio({ command, args = [], env = {} }) {
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const waiting = new Map();
  let closed = false;
  const failAll = (code, message) => {
    for (const settle of waiting.values()) settle({ error: { code, message } });
    waiting.clear();
  };
  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = parse(line);
    // Real clients skip a broken line and wait for their deadline. Once connected, this one doesn't wait.
    if (message === undefined && !waiting.has(1)) failAll(-32700, "Malformed reply");
    if (message?.method !== undefined) return;
    waiting.get(message?.id)?.(message);
    waiting.delete(message?.id);
  });
  child.stdin.on("error", () => {});
  const onClose = () => {
    closed = true;
    failAll(-32000, "Connection closed");
  };
  child.on("close", onClose).on("error", onClose);
  const send = (message) =>
    new Promise((settle) => {
      if (closed) return settle({ error: { code: -32000, message: "Connection closed" } });
      if (message.id === undefined) settle({});
      else waiting.set(message.id, settle);
      child.stdin.write(`${JSON.stringify(message)}\n`);
    });
  send.close = () => {
    child.stdin.end();
    if (waiting.size > 0) child.kill();
  };
  return send;
}

function overHttp(url) {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const closing = new AbortController();
  const send = async (message) => {
    try {
      const response = await fetch(url, {
        method: "POST",
        headers,
        body: JSON.stringify(message),
        signal: closing.signal,
      });
      if (response.headers.has("mcp-session-id")) headers["mcp-session-id"] = response.headers.get("mcp-session-id");
      const text = await response.text();
      const events = [...text.matchAll(/^data: ?(.*)$/gm)].map(([, data]) => parse(data));
      const reply = [parse(text), ...events].find((found) => found?.result !== undefined || found?.error !== undefined);
      return reply ?? { error: { code: -32700, message: `Malformed reply (HTTP ${response.status})` } };
    } catch {
      return { error: { code: -32000, message: "Connection closed" } };
    }
  };
  send.close = () => closing.abort();
  return send;
}
