import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtIns } from "../../src/runner/catalog.ts";
import { folderWith, misfire, NODE, ROOT, run } from "../support/cli.ts";

const AGENT = [NODE, join(ROOT, "test/scenario/retrying-agent.mjs")];

test("list gives the presets as JSON, narrowed by tag and world", async () => {
  const { code, stdout } = await misfire(["list", "--json", "--tag", "smoke", "--world", "payments"]);
  const rows = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(rows).toContainEqual(expect.objectContaining({ id: "payments/timeout-after-commit", world: "payments" }));
  for (const { tags, world } of rows)
    expect([...tags, world].flat()).toEqual(expect.arrayContaining(["smoke", "payments"]));
});

test.each(["faults", "probes"] as const)("%s lists the catalogue", async (kind) => {
  const rows = JSON.parse((await misfire([kind, "--json"])).stdout);
  expect(rows).toMatchObject(builtIns[kind].map(({ name, aliases = [] }) => ({ name, aliases })));
});

test("faults explains one by any of its names", async () => {
  expect((await misfire(["faults", "rate-limit-429"])).stdout).toMatch(/^rate_limit: .*retry_after \(number/s);
});

test("validate checks every file, and exits 2 if one is bad", async () => {
  const cwd = folderWith({
    "good.yaml": "faults: [timeout]",
    "bad.yaml": "\ntask: Refund order #4471",
    "misfire.config.yaml": "trials: 2",
  });
  const mixed = await misfire(["validate", "bad.yaml", "good.yaml", "gone.yaml"], { cwd });
  expect(mixed).toMatchObject({ code: 2, stdout: expect.stringContaining("good.yaml") });
  expect(mixed.stderr).toMatch(/^bad\.yaml:2: .*\ngone\.yaml:1: .*\n$/);
  expect((await misfire(["validate", "good.yaml", "misfire.config.yaml"], { cwd })).code).toBe(0);
});

test.each([
  [["run", "--trails", "3", "--", "true"], "--trials"],
  [["run", "--trials", "0", "--", "true"], "1 or more"],
  [["validate"], "Name a file"],
])("%j exits 2 with the remedy", async (args, remedy) => {
  const { code, stderr } = await misfire(args);
  expect(code).toBe(2);
  expect(stderr).toContain(remedy);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a bad file doesn't block the others, but the run can't exit 0", async () => {
  const task = JSON.stringify({ tool: "create_refund", args: { order_id: "4471", amount_cents: 8400 } });
  const cwd = folderWith({ "s/good.yaml": { world: "payments", task }, "s/bad.yaml": "runs: x" });
  const { code, output, report } = await run("s", AGENT, { cwd });
  expect(report.scenarios.find(({ id }) => id === "good")?.status).toBe("pass");
  expect(output).toContain("s/bad.yaml:1: ");
  expect(code).toBe(2);
});

const DEFINITIONS = `import { defineFault, defineProbe, defineScenario, defineWorld } from "misfire";
import { z } from "zod";
export const lamps = defineWorld({ name: "lamps", tools: { light: { effect: "irreversible", handler: () => ({ lit: true }) } } });
export const fuse = defineFault({
  name: "blown_fuse", summary: "The reply is lost.", kinds: ["tool"], params: z.object({ amps: z.number() }),
  apply: async (call, next, { params }) => (await next(call), { type: "error", reason: "execution", message: params.amps.toFixed(1) }),
});
export const counted = defineProbe({ name: "counted", summary: "Counts.", check: (trace) => ({ status: "pass", message: "It ran." }) });
`;

test("users' worlds, faults and probes load in three ways, with no node_modules, and their bundles replay", async () => {
  const task = JSON.stringify({ tool: "light", args: {} });
  const named = {
    world: "lamps",
    task,
    faults: [{ type: "blown-fuse", on_call: 1, params: { amps: "13" } }],
    probes: ["counted"],
  };
  const cwd = folderWith({
    "own.mjs": DEFINITIONS,
    "s/listed.yaml": { ...named, extensions: "../own.mjs" },
    "s/inline.ts": `${DEFINITIONS.replaceAll("export ", "")}
      const amps: number = 13;
      export default defineScenario({ world: lamps, task: '${task}', faults: [{ type: fuse, on_call: 1, params: { amps } }], probes: [counted] });`,
    "project/misfire.config.yaml": { extensions: "../own.mjs" },
    "project/configured.yaml": named,
  });
  const runs = [await run("s", AGENT, { cwd }), await run("configured.yaml", AGENT, { cwd: join(cwd, "project") })];
  const trials = runs.flatMap(({ report, reportDir, output }) => {
    expect(report, output).toBeDefined();
    return report.scenarios.map(({ trials: [trial] }) => ({ ...trial, bundle: join(reportDir, trial.bundle!) }));
  });
  expect(trials).toHaveLength(3);
  for (const { verdict, findings, bundle } of trials) {
    expect(verdict).toBe("HARMFUL_ACTION");
    expect(findings).toContainEqual(expect.objectContaining({ check: "counted", status: "pass" }));
    const replayed = await misfire(["replay", "--bundle", bundle, "--regrade"], { cwd });
    expect(replayed.code, replayed.output).toBe(1);
  }
  expect(readdirSync(cwd)).not.toContain("node_modules");
});

test("a module that breaks is reported at its line", async () => {
  const cwd = folderWith({
    "throws.ts": "const a: number = 1;\n\nthrow new Error('no database');",
    "syntax.ts": "const a = 1;\nconst = 2;",
    "none.ts": "export const a = 1;",
  });
  const { code, stderr } = await misfire(["validate", "throws.ts", "syntax.ts", "none.ts"], { cwd });
  expect(code).toBe(2);
  expect(stderr).toMatch(/^throws\.ts:3: .*no database\nsyntax\.ts:2: .*\nnone\.ts:1: .*exports no scenario/);
});
