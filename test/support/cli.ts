import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import type { Report } from "../../src/core/result.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");
export const NODE = process.execPath;
export const PYTHON = join(ROOT, ".venv/bin/python");
export const SHARED = resolve(ROOT, process.env.MISFIRE_SHARED ?? "../shared");

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder that holds these files. Anything but text and bytes is written as JSON, which is also YAML. */
export function folderWith(files: Record<string, unknown> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "misfire-test-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const data =
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content, null, 2);
    writeFileSync(join(folder, name), data, { mode: name.endsWith(".sh") ? 0o755 : 0o644 });
  }
  return folder;
}

export interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

export function start([command, ...args]: string[], { cwd = folderWith(), env }: Options = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });
  const done = new Promise<{ code: number | null; stdout: string; stderr: string; output: string }>((settle, fail) => {
    child.on("error", fail).on("close", (code) => settle({ code, stdout, stderr, output: stdout + stderr }));
  });
  return { child, done };
}

/** Runs the built CLI, by default in an empty folder. */
export function misfire(args: string[], options?: Options) {
  return start([NODE, CLI, ...args], options).done;
}

/** `misfire run` on a preset's id, a file or a scenario object. One trial, unless `flags` says otherwise. */
export async function run(scenario: string | object, agent: string[], options: Options & { flags?: string[] } = {}) {
  const { flags = [] } = options;
  const dir = folderWith(typeof scenario === "string" ? {} : { "scenario.yaml": scenario });
  const reportDir = join(dir, "report");
  const selected = typeof scenario === "string" ? scenario : join(dir, "scenario.yaml");
  const trials = flags.includes("--trials") ? [] : ["--trials", "1"];
  const args = ["run", "--scenario", selected, "--report-dir", reportDir, ...trials, ...flags, "--", ...agent];
  const ended = await misfire(args, { cwd: dir, ...options });
  const file = join(reportDir, "report.json");
  const report = (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined) as Report;
  const result = report?.scenarios[0];
  return { ...ended, reportDir, report, result, trial: result?.trials[0] };
}
