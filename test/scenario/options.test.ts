import { join } from "node:path";
import { Command } from "commander";
import { afterEach, describe, expect, test, vi } from "vitest";
import { addRunOptions, resolveRun } from "../../src/cli/options.ts";
import { folderWith } from "../support/cli.ts";
import { refusal, SAVED_AS } from "./support.ts";

const start = process.cwd();
const notices = vi.spyOn(console, "error").mockImplementation(() => {});

afterEach(() => {
  process.chdir(start);
  notices.mockClear();
  vi.unstubAllEnvs();
});

async function resolve(line: string, files = {}) {
  process.chdir(folderWith(files));
  const program = new Command().enablePositionalOptions().exitOverride();
  const command = addRunOptions(program.command("run")).action(() => {});
  await program.parseAsync(["run", ...line.split(" ").filter(Boolean)], { from: "user" });
  const resolved = await resolveRun(command);
  return { ...resolved, ids: resolved.scenarios.map(({ scenario }) => scenario.id) };
}

const PRESET = "payments/timeout-after-commit";

test("flags become options, and all that follows -- is the agent's", async () => {
  const flags =
    "--trials 3 --seed -7 --jobs=2 --timeout 1.5 --pass-rate .8 --no-baseline --strict --shard 2/4 --allow-remote";
  const { options, agent, reportDir } = await resolve(
    `--scenario ${PRESET} ${flags} --report-dir out -- node a.js --trials 0 -- x`,
  );
  expect(options).toEqual({
    trials: 3,
    seed: -7,
    jobs: 2,
    timeout: 1.5,
    passRate: 0.8,
    baseline: false,
    strict: true,
    shard: { index: 2, count: 4 },
    allowRemote: true,
  });
  expect([agent, reportDir]).toEqual([["node", "a.js", "--trials", "0", "--", "x"], "out"]);
});

test.each([
  ["--trials 0 -- a", '--trials: This is "0". Give 1 or more.'],
  ["--trials abc -- a", '--trials: This is "abc". Give a number'],
  ["--trials 1.5 -- a", "whole number"],
  ["--trials -- a", "--trials has no value"],
  ["--pass-rate 80 -- a", "at most 1"],
  ["--shard 3/2 -- a", "I from 1 to N"],
  ["--model-upstream localhost:1 -- a", "http://"],
  ["--critical-tolerance 1 -- a", "Drop the flag"],
  [`--scenario ${PRESET}`, "No agent command was given"],
  [`${PRESET} -- a`, `--scenario ${PRESET}`],
  ["--scenario payments/timeout-after-comit -- a", `Did you mean "${PRESET}"?`],
  ["--scenario gone.yaml -- a", "gone.yaml:1: There is no such file"],
  ["--scenario . -- a", "holds no scenario"],
  ["--tag smok -- a", 'Did you mean "smoke"?'],
  ["--config gone.yaml -- a", "gone.yaml:1: There is no such file"],
])("refuses %s", async (line, remedy) => {
  expect(await refusal(resolve(line))).toContain(remedy);
});

describe("selection", () => {
  const files = {
    "scenarios/a.yml": "tags: [Fast]\nworld: payments",
    "scenarios/deep/b.json": { tags: ["slow"], faults: [] },
    "scenarios/agent.mjs": "throw new Error('an agent must not be imported');",
    "scenarios/data.json": { rows: [{ task: "not a scenario" }] },
    "scenarios/out/report.json": { format: 1, faults: [] },
  };

  test("a folder gives its scenarios once each, and nothing else in it", async () => {
    expect(await resolve("--scenario scenarios --scenario scenarios/a.yml -- a", files)).toMatchObject({
      ids: ["a", "b"],
      problems: [],
    });
  });

  test("one bad file is a problem, and the others are still there", async () => {
    const { ids, problems } = await resolve("--scenario scenarios -- a", {
      ...files,
      "scenarios/bad.yaml": "\nruns: x",
      "scenarios/torn.json": '{"task": "a',
    });
    expect(ids).toEqual(["a", "b"]);
    expect(problems).toEqual([
      expect.stringMatching(/^scenarios\/bad\.yaml:2: /),
      expect.stringMatching(/^scenarios\/torn\.json:1: /),
    ]);
  });

  test("files with one name get their paths as ids, and one id in two files is a problem", async () => {
    const { ids, problems } = await resolve("--scenario s -- a", {
      "s/x/t.yaml": "{}",
      "s/y/t.yaml": "{}",
      "s/z.yaml": "id: x/t",
    });
    expect(ids).toEqual(["x/t", "y/t"]);
    expect(problems).toEqual([expect.stringContaining('The id "x/t" is also used by s/x/t.yaml')]);
  });

  test("tags and worlds narrow it, and a tag that matches nothing is a problem", async () => {
    expect((await resolve("--scenarios-dir scenarios --tag fast,slow --world payments -- a", files)).ids).toEqual([
      "a",
    ]);
    expect((await resolve("--scenario scenarios --tag slow --tag nope -- a", files)).problems).toEqual([
      expect.stringContaining('"nope"'),
    ]);
    expect(await refusal(resolve("--scenario scenarios --tag slow --world payments -- a", files))).toContain(
      "has both",
    );
  });

  test("with nothing named, it takes ./scenarios or else the smoke presets, and says so", async () => {
    expect((await resolve("-- a", files)).ids).toEqual(["a", "b"]);
    expect(notices).toHaveBeenLastCalledWith(expect.stringContaining("those in scenarios"));
    expect((await resolve("-- a")).ids).toContain(PRESET);
    expect(notices).toHaveBeenLastCalledWith(expect.stringContaining("tagged smoke"));
  });

  test("./scenarios overrides a preset by id, and a broken override is not passed over", async () => {
    const mine = await resolve(`--scenario ${PRESET} -- a`, {
      "scenarios/mine.yaml": `id: ${PRESET}\ntask: mine`,
      "scenarios/other.yaml": "runs: x",
    });
    expect([mine.scenarios[0].scenario.task, mine.problems]).toEqual(["mine", []]);
    const broken = await resolve(`--scenario ${PRESET} -- a`, { "scenarios/mine.yaml": `id: ${PRESET}\nruns: x` });
    expect(broken.problems).toHaveLength(1);
  });

  test("a target needs no command, and --target keeps the file's arguments", async () => {
    const targets = { "t.yaml": "target: {entrypoint: 'a:b', args: {n: 1}}", "bare.yaml": "target: {args: {n: 1}}" };
    const { agent, scenarios } = await resolve("--scenario t.yaml --target c:d", targets);
    expect([agent, scenarios[0].scenario.target]).toEqual([undefined, { entrypoint: "c:d", args: { n: 1 } }]);
    expect(await refusal(resolve("--scenario bare.yaml", targets))).toContain("No agent command");
  });

  test("Chaosline's tier and its budget for each trial carry over", async () => {
    vi.stubEnv("CHAOSLINE_BUDGET_USD", "0.5");
    expect((await resolve(`--scenario ${PRESET} --tier smoke -- a`)).options).toEqual({ trials: 3, budgetUsd: 2 });
  });
});

describe("the config", () => {
  const text =
    'command: node "my agent.js" --fast\nscenarios: [checks]\ntrials: "4"\npass_rate: 0.5\nreport-dir: out\n';

  test.each(Object.entries(SAVED_AS))("saved with %s", async (_way, save) => {
    expect(await resolve("--trials 2", { "misfire.config.yml": save(text), "checks/c.yaml": "{}" })).toMatchObject({
      agent: ["node", "my agent.js", "--fast"],
      ids: ["c"],
      options: { trials: 2, passRate: 0.5 },
      reportDir: join(process.cwd(), "out"),
    });
  });

  test("its paths and its command belong to its own folder", async () => {
    const files = {
      "app/misfire.config.ts": 'export default { command: "A=1 node a.js | cat", scenarios: "c.yaml" as string };',
      "app/c.yaml": "{}",
    };
    const { agent, ids, options } = await resolve("--config app/misfire.config.ts", files);
    expect([agent, ids, options.cwd]).toEqual([["sh", "-c", "A=1 node a.js | cat"], ["c"], join(process.cwd(), "app")]);
    expect((await resolve("--config app/misfire.config.ts -- b", files)).options.cwd).toBeUndefined();
  });

  test("scenarios inherit what they leave out, with its paths still right", async () => {
    const shared =
      "servers: {billing: {command: node}}\nsetup: reset.sh\ntools: {pay: irreversible}\ntask: Pay.\nmodel: m.mjs";
    const files = {
      "misfire.config.yaml": shared,
      "reset.sh": "",
      "s/bare.yaml": "faults: [timeout]",
      "s/mock.yaml": "world: payments\nmodel: own.mjs",
    };
    const [bare, mock] = (await resolve("--scenario s -- a", files)).scenarios.map(({ scenario }) => scenario);
    const tools = { pay: { effect: "irreversible" } };
    expect(bare).toMatchObject({
      servers: { billing: { cwd: ".." } },
      setup: 'cd ".." && "./reset.sh"',
      task: "Pay.",
      model: "../m.mjs",
      tools,
    });
    expect(mock).toEqual({
      version: 1,
      id: "mock",
      tags: [],
      world: ["payments"],
      faults: [],
      probes: [],
      detection: [],
      model: "own.mjs",
      tools,
    });
  });

  test("it can describe a task with no scenario", async () => {
    const { config } = await resolve("-- a", { "misfire.config.json": { world: "payments", task: "Refund it." } });
    expect(config.base?.scenario).toMatchObject({ world: ["payments"], task: "Refund it.", faults: [] });
  });

  test.each([
    [{ "misfire.config.yaml": "command: a\ntrails: 3" }, /^misfire\.config\.yaml:2: .*Did you mean "trials"/],
    [{ "misfire.config.yaml": "jobs: 0" }, /^misfire\.config\.yaml:1: jobs: .*1 or more/],
    [{ "misfire.config.yaml": "version: 2" }, /Upgrade Misfire/],
    [{ "misfire.config.yaml": "", "misfire.config.json": "{}" }, /Keep one/],
  ])("refuses %j", async (files, message) => {
    expect(await refusal(resolve("-- a", files))).toMatch(message);
  });
});
