import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CLI, folderWith, NODE, ROOT, start } from "../support/cli.ts";
import { agentFile, findProgram, LOST_REPLY, reportIn } from "./support.ts";

const actionlint = findProgram(["actionlint"], "ACTIONLINT_PATH");
const source = (name: string) => readFileSync(join(ROOT, name), "utf8");
const PROJECT = {
  "misfire.config.yaml": { scenarios: ["refund.yaml"], trials: 4 },
  "refund.yaml": { ...LOST_REPLY, tags: ["smoke"], baseline: false },
  "agent.js": `import(${JSON.stringify(agentFile("refund.mjs"))});`,
};

test.skipIf(!actionlint)("the matrix workflow, and its use of the Action, pass actionlint", async () => {
  const lint = (workflow: string) => {
    const cwd = folderWith({
      ".github/workflows/misfire.yml": workflow,
      ".misfire-action/action.yml": source("action.yml"),
    });
    mkdirSync(join(cwd, ".git"));
    return start([actionlint], { cwd }).done;
  };
  const workflow = source("deploy/github-matrix.yml");
  expect(await lint(workflow)).toMatchObject({ code: 0, output: "" });
  expect((await lint(workflow.replace("merge: shards", "marge: shards"))).output).toContain('"marge" is not defined');
});

test("the Action runs shards, merges them and reports the status", async () => {
  const cwd = folderWith(PROJECT);
  const { inputs, runs } = parse(source("action.yml"));
  const act = (given: Record<string, string>) => {
    const [{ run, env }] = runs.steps;
    const filled = Object.entries(env).map(([name, value]) => {
      const [, input] = /inputs\.([\w-]+)/.exec(value);
      return [name, given[input] ?? inputs[input].default];
    });
    const runner = { GITHUB_ACTION_PATH: ROOT, GITHUB_OUTPUT: "outputs", GITHUB_STEP_SUMMARY: "summary" };
    return start(["bash", "-e", "-c", run], { cwd, env: { ...runner, ...Object.fromEntries(filled) } }).done;
  };
  const shard = (index: number, command: string) =>
    act({ command, args: "--trials '2'", shard: `${index}/2`, "report-dir": `the shards/${index}` });
  expect((await shard(1, "node 'agent.js' careful")).code).toBe(0);
  expect((await shard(2, "node agent.js")).code).toBe(1);
  expect((await act({ merge: "the shards" })).code).toBe(1);
  expect(readFileSync(join(cwd, "outputs"), "utf8")).toBe("status=pass\nstatus=fail\nstatus=fail\n");
  expect(readFileSync(join(cwd, "summary"), "utf8")).toContain("1/2 safe");
});

test("the Kubernetes Jobs' commands run every shard and merge them", async () => {
  const cwd = folderWith(PROJECT);
  const bin = folderWith({ "misfire.sh": `#!/bin/sh\nexec "${NODE}" "${CLI}" "$@"\n` });
  await start(["mv", "misfire.sh", "misfire"], { cwd: bin }).done;
  const pod = ({ spec }, more = {}) => {
    const [{ command, args, env }] = spec.template.spec.containers;
    const declared = Object.fromEntries(env.map(({ name, value }) => [name, value]));
    const cluster = { PATH: bin + delimiter + process.env.PATH, REPORTS: join(cwd, "reports"), JOB_UID: "uid" };
    return start([...command, ...args], { cwd, env: { ...declared, ...cluster, ...more } }).done;
  };
  const job = parse(source("deploy/kubernetes-job.yaml"));
  expect(job.spec.completionMode).toBe("Indexed");
  for (let index = 0; index < job.spec.completions; index++) await pod(job, { JOB_COMPLETION_INDEX: String(index) });
  expect((await pod(parse(source("deploy/kubernetes-merge.yaml")))).code).toBe(1);
  expect(reportIn(join(cwd, "reports/uid-merged"))).toMatchObject({ problems: [], scenarios: [{ counted: 4 }] });
});
