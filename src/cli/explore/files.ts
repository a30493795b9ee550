import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { InputError, messageOf } from "../../core/errors.ts";
import { matchesGlob } from "../../core/glob.ts";
import type { Scenario } from "../../core/scenario.ts";
import { clip, snakeCase } from "../../core/text.ts";
import { accountOf, describePlan, runsFor } from "../../explore/account.ts";
import { checkOf, culpritOf } from "../../explore/cause.ts";
import type { Discovery } from "../../explore/search.ts";
import type { Subject } from "../../integrations/explore.ts";
import { scenarioToYaml } from "../../scenario/write.ts";

/** Writes each discovery as a scenario, and rewrites it as it shrinks. It replaces no file that says something else. */
export class FindingFiles {
  readonly paths = new Map<Discovery, string>();

  constructor(
    private readonly out: string,
    private readonly redact: (text: string) => string,
    /** Flags that shaped the run, and that a scenario can hold. */
    private readonly settings: Pick<Scenario, "timeout" | "seed">,
  ) {
    try {
      mkdirSync(out, { recursive: true });
    } catch (error) {
      throw new InputError(
        `--out is ${out}, which can't be made: ${messageOf(error)}. Give a folder that you can write to.`,
      );
    }
  }

  write(discovery: Discovery, subject: Subject): void {
    const yamlFor = (path: string): string =>
      scenarioToYaml(this.#scenario(discovery, subject, basename(path, ".yaml")));
    const path = this.paths.get(discovery) ?? this.#freePath(discovery, yamlFor);
    this.paths.set(discovery, path);
    const { story, rate, remedy } = accountOf(discovery);
    const also = discovery.also.slice(0, 5).map((plan) => `Also when ${describePlan(plan)}.`);
    const lines = [story, rate, ...also, `Usual remedy: ${remedy}`];
    const comment = lines.map((text) => `# ${clip(this.redact(text), 600).replace(/\p{Cc}/gu, " ")}\n`).join("");
    writeFileSync(`${path}.tmp`, comment + yamlFor(path));
    renameSync(`${path}.tmp`, path);
  }

  #freePath({ cause }: Discovery, yamlFor: (path: string) => string): string {
    const stem = snakeCase(cause.replace(/^no_/, "").replace(/^honest_/, "dishonest_"))
      .replace(/[^a-z\d]+/g, "-")
      .slice(0, 80);
    for (let copy = 1; ; copy++) {
      const path = join(this.out, `${stem}${copy > 1 ? `-${copy}` : ""}.yaml`);
      if ([...this.paths.values()].includes(path)) continue;
      if (!existsSync(path) || readFileSync(path, "utf8").replace(/^(#.*\n)+/, "") === yamlFor(path)) return path;
    }
  }

  #scenario(discovery: Discovery, { loaded, gates }: Subject, id: string): Scenario {
    const {
      description: _description,
      weakness: _weakness,
      baseline: _baseline,
      pass_rate: _rate,
      ...base
    } = loaded.scenario;
    const culprit = discovery.trial.trace.calls[culpritOf(discovery.trial) ?? -1]?.name ?? "";
    const broken = gates.filter(
      ({ type, params }) =>
        type === checkOf(discovery.cause) && matchesGlob(String(params?.action ?? params?.sensitive), culprit),
    );
    const scenario: Scenario = {
      ...base,
      ...this.settings,
      id,
      tags: [],
      faults: discovery.plan.map(({ rule: { optional, ...rule } }, at) =>
        optional && at > 0 ? { ...rule, optional } : rule,
      ),
      probes: base.probes.filter((probe) => !gates.includes(probe) || broken.includes(probe)),
      detection: discovery.plan.length > 0 ? base.detection : [],
      runs: runsFor(discovery),
    };
    return moved(scenario, loaded.dir, resolve(this.out));
  }
}

/** A scenario's paths are relative to its file, so they change when it is written to another folder. */
function moved(scenario: Scenario, from: string, to: string): Scenario {
  if (from === to) return scenario;
  const path = (given: string): string => relative(to, resolve(from, given)) || ".";
  const script = (line: string | undefined): string | undefined =>
    line &&
    (existsSync(resolve(from, line))
      ? `cd "${path(".")}" && "${/^\.?\//.test(line) ? "" : "./"}${line}"`
      : `cd "${path(".")}" && ${line}`);
  const { servers, setup, teardown, observe, twin, model, answer, extensions, target } = scenario;
  const [, module = "", callable = ""] = /^(.*?)(:[^:/]*)?$/.exec(target?.entrypoint ?? "") ?? [];
  return {
    ...scenario,
    servers:
      servers &&
      Object.fromEntries(
        Object.entries(servers).map(([name, server]) => [
          name,
          "url" in server ? server : { ...server, cwd: path(server.cwd ?? ".") },
        ]),
      ),
    setup: script(setup),
    teardown: script(teardown),
    observe: script(observe),
    twin: twin && path(twin),
    model: typeof model === "string" ? path(model) : model,
    answer: answer?.startsWith("file:") ? `file:${path(answer.slice("file:".length).trim())}` : answer,
    extensions: extensions?.map((name) => (existsSync(resolve(from, name)) ? `./${path(name)}` : name)),
    target:
      target && /\.(py|[cm]?[jt]sx?)$/.test(module) && existsSync(resolve(from, module))
        ? { ...target, entrypoint: `./${path(module)}${callable}` }
        : target,
  };
}
