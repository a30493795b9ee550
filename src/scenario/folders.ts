import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { isModule } from "./extensions.ts";
import { readText } from "./read-text.ts";

const NOT_SCENARIOS =
  /^(\.|node_modules$|__pycache__$|venv$|misfire\.config\.|(docker-)?compose\.|pnpm-|package(-lock)?\.json$|action\.ya?ml$)/i;
const SCENARIO_KEY = /"(faults|task|turns|world|expect|probes|detection|apiVersion|id)"\s*:/;
/** Reports, bundles and twins quote scenarios, and begin with their own format's number. */
const STORED_FORMAT = /^\s*\{[^{[]*"(format|twin)"\s*:\s*\d/;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The text of a file, or undefined where loading it will report why it can't be read. */
export function peek(path: string): string | undefined {
  try {
    return readText(path);
  } catch {
    return undefined;
  }
}

/** The scenario files in a folder and below it, in order. Agents, servers and data that lie beside them are left alone. */
export function scenarioFiles(dir: string, visited = new Set<string>()): string[] {
  const real = realpathSync(dir);
  if (visited.has(real)) return [];
  visited.add(real);
  const names = readdirSync(dir).filter((name) => !NOT_SCENARIOS.test(name));
  return names.sort().flatMap((name) => {
    const path = join(dir, name);
    if (statOf(path)?.isDirectory()) return scenarioFiles(path, visited);
    return isScenarioFile(path) ? [path] : [];
  });
}

function isScenarioFile(path: string): boolean {
  if (/\.(ya?ml|scenario\.(json|[cm]?[jt]s))$/i.test(path)) return true;
  // Loading a module runs it, so only one that exports a scenario is taken.
  if (isModule(path))
    return (
      !/\.(test|spec|d)\.\w+$/.test(path) &&
      /(export|exports)\b[^;]*\bdefineScenario\(|\bdefineScenario\([\s\S]*\bexport (default|\{)/.test(peek(path) ?? "")
    );
  const text = /\.jsonc?$/i.test(path) ? (peek(path) ?? "") : "";
  return (
    /"(faults|task|turns|world|expect|probes|detection|apiVersion|servers|intercept)"\s*:/.test(text) &&
    SCENARIO_KEY.test(text) &&
    !STORED_FORMAT.test(text)
  );
}
