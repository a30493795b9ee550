import { InputError } from "../../core/errors.ts";
import { printable, shellWord } from "../../report/words.ts";
import type { Bundle } from "../../trace/bundle.ts";

export type Mode = "regrade" | "replay" | "live";

/** Variables through which a runtime loads code, or a request is sent elsewhere. */
const POTENT_VARIABLE =
  /^(PATH|HOME|ENV|SHELL\w*|PS4|(NODE|NPM|BUN|DENO|PYTHON|PIP|UV|LD|DYLD|BASH|PERL|RUBY|JAVA|_JAVA|JDK|DOTNET|GIT|XDG|OPENSSL|GCONV|MCP|MISFIRE|CHAOSLINE)\w*|\w*(PATH|PROXY|URL|ENDPOINT|OPTIONS|OPTS))$/i;

/**
 * Shows all that someone else's bundle would run, and refuses unless the user has agreed. `-- CMD` settles the agent's
 * command. Anything else that runs needs `--yes`.
 */
export function demandConsent(
  path: string,
  bundle: Bundle,
  mode: Mode,
  given: { agent: boolean; yes: boolean },
): string[] {
  const { scenario, settings, command } = bundle;
  const runs = mode !== "regrade";
  const { env = {}, model, answer } = scenario;
  const pick = <T extends object>(from: T, keys: (keyof T)[]): object =>
    Object.fromEntries(keys.map((key) => [key, from[key]]));
  const further = {
    extensions: scenario.extensions,
    ...(runs && Object.keys(env).some((name) => POTENT_VARIABLE.test(name)) && { env }),
    ...(runs && !given.agent && { target: scenario.target }),
    ...(runs && answer?.startsWith("file:") && { answer }),
    ...(mode === "live" && {
      ...pick(scenario, ["setup", "observe", "teardown", "servers", "intercept", "twin", "endpoints", "env"]),
      ...pick(settings, ["mcpConfig", "modelUpstream", "readerModel"]),
      ...(typeof model === "string" && { model }),
    }),
  };
  const own = runs && !given.agent && command.length > 0 ? [`command: ${command.map(shellWord).join(" ")}`] : [];
  const others = listed(further);
  const shown = [...new Set([...own, ...others, ...listed(runs ? { env } : {})])].map(
    (one) => `  ${printable(one).replaceAll("\n", "\\n")}`,
  );
  const lines = [`${path} was made by someone else, or has been moved or changed. It would run or load:`, ...shown];
  if (given.yes || own.length + others.length === 0) return shown.length > 0 ? lines : [];
  const remedy =
    others.length > 0 ? "Add --yes if you trust all of that" : "Add --yes to run that, or give your own agent after --";
  throw new InputError([...lines, `Nothing was run. ${remedy}. --explain runs nothing.`].join("\n"));
}

function listed(settings: object): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    const text = JSON.stringify(value);
    return text === undefined || text === "[]" || text === "{}" ? [] : [`${name}: ${text}`];
  });
}
