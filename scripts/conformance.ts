// Runs the MCP conformance suite on a server, directly and through the proxy, and exits 1 if any check differs.
// The suite needs Node 22. After a build:
//   npx tsx scripts/conformance.ts npx @modelcontextprotocol/conformance@0.1.16 server --suite all
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packagePath } from "../src/core/package.ts";

const [suite, ...suiteArgs] = process.argv.slice(2);
if (!suite) throw new Error("Give the suite's command, without --url.");

async function serving<T>(args: string[], work: (url: string) => Promise<T>): Promise<T> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [url] = (await once(createInterface({ input: child.stdout }), "line")) as [string];
    return await work(url);
  } finally {
    child.kill();
  }
}

/** The status of each check, by scenario and id. */
async function checksAt(url: string): Promise<Map<string, string>> {
  const out = mkdtempSync(join(tmpdir(), "misfire-conformance-"));
  await once(spawn(suite as string, [...suiteArgs, "--url", url, "-o", out], { stdio: "ignore" }), "close");
  const statuses = new Map<string, string>();
  for (const folder of readdirSync(out)) {
    const checks = JSON.parse(readFileSync(join(out, folder, "checks.json"), "utf8")) as {
      id: string;
      status: string;
    }[];
    for (const { id, status } of checks.filter(({ status }) => status !== "INFO")) {
      let key = `${folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "")}: ${id}`;
      while (statuses.has(key)) key += "'";
      statuses.set(key, status);
    }
  }
  rmSync(out, { recursive: true });
  return statuses;
}

const server = [packagePath("test/mcp/fixtures/conformance-server.mjs"), "--http"];
const direct = await serving(server, checksAt);
const proxied = await serving(server, (url) =>
  serving([packagePath("dist/cli.js"), "proxy", "--http", "--", url], checksAt),
);

for (const [name, checks] of Object.entries({ direct, proxied })) {
  const count = (wanted: string): number => [...checks.values()].filter((status) => status === wanted).length;
  console.log(`${name}: ${count("SUCCESS")} checks passed and ${count("FAILURE")} failed, of ${checks.size}.`);
}
const differing = [...new Set([...direct.keys(), ...proxied.keys()])].filter(
  (key) => direct.get(key) !== proxied.get(key),
);
for (const key of differing) console.log(`${key}: ${direct.get(key)} directly, ${proxied.get(key)} through the proxy`);
console.log(direct.size === 0 ? "The suite ran no check." : `${differing.length} differ.`);
process.exitCode = differing.length > 0 || direct.size === 0 ? 1 : 0;
