import { join } from "node:path";
import { expect, test } from "vitest";
import { readMcpConfig } from "../../src/scenario/mcp-config.ts";
import { folderWith } from "../support/cli.ts";
import { refusal, SAVED_AS } from "./support.ts";

const read = (content: unknown, env = {}, name = "mcp.json") =>
  readMcpConfig(join(folderWith({ [name]: content }), name), env);
const billing = { command: "node", args: ["billing.js"] };

test.each(Object.entries(SAVED_AS))("a config with comments, saved with %s", async (_way, save) => {
  const text =
    '{\n  // ours\n  "mcpServers": {\n    "billing": {"command": "node", /* local */ "args": ["billing.js"],},\n  },\n}\n';
  expect((await read(save(text))).servers).toEqual({ billing });
});

test.each([
  [
    { mcpServers: { billing: { ...billing, autoApprove: [] }, old: { ...billing, disabled: true } }, theme: "dark" },
    ["mcpServers"],
  ],
  [{ servers: { billing: { type: "stdio", ...billing } }, inputs: [] }, ["servers"]],
  [{ "editor.tabSize": 2, mcp: { servers: { billing } } }, ["mcp", "servers"]],
  [{ billing }, []],
])("the shape %j", async (data, key) => {
  const config = await read(data);
  expect(config.servers).toEqual({ billing });
  expect(config).toMatchObject({ data, key });
});

test("variables are filled in as the hosts do", async () => {
  const variable = (name: string) => `$\{${name}}`;
  const local = {
    command: "node",
    args: [`${variable("workspaceFolder")}/a.js`, 80],
    env: { A: variable("env:A"), B: variable("B:-two"), C: null },
  };
  const remote = { serverUrl: `http://${variable("HOST")}/mcp`, headers: { "x-key": variable("input:api-key") } };
  const { servers, dir } = await read(
    { servers: { local, remote } },
    { A: "one", HOST: "127.0.0.1", API_KEY: "k" },
    ".vscode/mcp.json",
  );
  expect(dir).not.toContain(".vscode");
  expect(servers).toEqual({
    local: { command: "node", args: [`${dir}/a.js`, "80"], env: { A: "one", B: "two" } },
    remote: { url: "http://127.0.0.1/mcp", headers: { "x-key": "k" } },
  });
  expect(await refusal(read({ servers: { remote } }, { HOST: "127.0.0.1" }))).toContain("Set the variable API_KEY");
});

test.each([
  [{ mcpServer: { billing } }, 'Did you mean "mcpServers"?'],
  [{ mcpServers: {} }, "lists no MCP server"],
  [{ mcpServers: { billing }, servers: { billing } }, "Keep one list"],
  [{ mcpServers: { a: { args: [] } } }, 'Give either "command"'],
  [{ mcpServers: { a: "node a.js" } }, 'Give either "command"'],
  [{ mcpServers: { a: { command: null } } }, "is empty"],
  [{ mcpServers: { a: { command: "node", arg: ["a.js"] } } }, 'Did you mean "args"?'],
  [{ mcpServers: { a: { type: "sse", url: "http://127.0.0.1/sse" } } }, "sse transport is not supported"],
])("refuses %j", async (data, remedy) => {
  const message = await refusal(read(data));
  expect(message).toMatch(/^\S+mcp\.json:\d+: /);
  expect(message).toContain(remedy);
});
