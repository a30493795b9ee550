import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { packagePath } from "../../src/core/package.ts";
import { median } from "./median.ts";

// Inside the package, where the compiled programs can find its dependencies.
mkdirSync(packagePath(".misfire"), { recursive: true });
export const WORK = mkdtempSync(packagePath(".misfire", "bench-"));
process.on("exit", () => rmSync(WORK, { recursive: true, force: true }));

export const CLI = packagePath("dist", "cli.js");

// Compiled first, so that no TypeScript loader is part of a measurement.
const sources = packagePath("bench", "speed", "programs");
buildSync({
  entryPoints: readdirSync(sources).map((name) => join(sources, name)),
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  outdir: WORK,
});

export function program(name: string): string {
  return join(WORK, `${name}.js`);
}

export function jsonFile(name: string, content: unknown): string {
  writeFileSync(join(WORK, name), JSON.stringify(content));
  return join(WORK, name);
}

/** Runs Node to its end. Any exit code but 0 throws, so a broken run is never timed. */
export async function node(args: string[], env: NodeJS.ProcessEnv = {}): Promise<{ ms: number; stdout: string }> {
  const options = { cwd: WORK, env: { PATH: process.env.PATH, ...env } };
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, options).catch(
    (error: Error & { stdout: string }) => {
      throw new Error(`${error.message}${error.stdout}`);
    },
  );
  return { ms: performance.now() - start, stdout };
}

/** The time of one `misfire run` with no baseline. */
export async function misfireRun(scenario: object, flags: (string | number)[], agent: string[]): Promise<number> {
  const selection = ["--scenario", jsonFile("scenario.json", scenario), "--no-baseline"];
  return (await node([CLI, "run", ...selection, ...flags.map(String), "--", process.execPath, ...agent])).ms;
}

export async function modelServer(target: string): Promise<{ url: string } & Disposable> {
  const child = spawn(process.execPath, [program("model-server"), target], { stdio: ["pipe", "pipe", "inherit"] });
  const [printed] = await once(child.stdout, "data");
  return { url: String(printed).trim(), [Symbol.dispose]: () => void child.stdin.end() };
}

/** Takes turns between the measures, starting each round with the next one, so that drift in the machine hits all alike. */
export async function interleaved<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measures) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)])
      samples.get(name)?.push(await measures[name]());
  }
  return Object.fromEntries([...samples].map(([name, values]) => [name, median(values)])) as Record<Name, number>;
}
