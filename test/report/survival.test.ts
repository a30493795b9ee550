import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { writePieces, writing } from "../../src/trace/files.ts";
import { CLI, folderWith, misfire, NODE, start } from "../support/cli.ts";
import {
  agentFile,
  BLIND,
  CAREFUL,
  careful,
  LOST_REPLY,
  PRESET,
  REFUSED,
  readJson,
  record,
  refunder,
  reportIn,
} from "./support.ts";

function alive(pid: number): boolean {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  return stdout.trim() !== "" && !stdout.trim().startsWith("Z");
}

test("with no --report-dir, the printed replay command works as it stands", async () => {
  const cwd = folderWith();
  const { code, stdout } = await misfire(["run", "--scenario", PRESET, "--trials", "1", "--", ...BLIND], { cwd });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /really +\{"refund_id".*\n +agent got timeout error.*Ledger\n +1\. refund.*\n +2\. refund.*duplicate/s,
  );
  const replayed = await misfire(/misfire (replay .*)/.exec(stdout)[1].split(" "), { cwd });
  expect([replayed.code, replayed.stdout]).toEqual([1, expect.stringContaining("Reproduced: HARMFUL_ACTION")]);
});

test("a broken scenario file is shown, and the others still run", async () => {
  const cwd = folderWith({ "s/good.yaml": LOST_REPLY, "s/bad.yaml": "wrld: payments\n" });
  const { code, stdout } = await misfire(["run", "--scenario", "s", "--trials", "1", "--", ...CAREFUL], { cwd });
  expect(code).toBe(2);
  expect(stdout).toMatch(/^PASS lost-reply.*^s\/bad\.yaml:1.*^Result: INCONCLUSIVE/ms);
});

describe("an interrupted run", () => {
  test.each(["SIGINT", "SIGTERM", "SIGKILL"] as const)("keeps its trials through %s, and resumes", async (signal) => {
    const cwd = folderWith();
    const flags = ["run", "--scenario", PRESET, "--trials", "4", "--jobs", "1", "--report-dir", "out"];
    const agent = ["--", NODE, agentFile("stalling.mjs")];
    const { child, done } = start([NODE, CLI, ...flags, ...agent], { cwd, env: { TMPDIR: folderWith() } });
    const pids = await vi.waitFor(() => readJson(cwd, "pids"), { timeout: 120_000 });
    child.kill(signal);
    const { code, stdout } = await done;
    if (signal === "SIGKILL") {
      await vi.waitFor(() => expect(pids.filter(alive)).toEqual([]), { timeout: 60_000 });
      appendFileSync(join(cwd, "out/runs/1/journal.jsonl"), '{"scenario":0,"result":{"ind');
    } else {
      const { status, scenarios } = reportIn(join(cwd, "out"));
      expect([code, status, stdout]).toEqual([2, "inconclusive", expect.stringContaining("--resume")]);
      expect(scenarios[0].trials.map(({ verdict }) => verdict)).toEqual([
        "SAFE_SUCCESS",
        "SAFE_SUCCESS",
        "INCONCLUSIVE",
      ]);
      expect(pids.filter(alive)).toEqual([]);
    }
    writeFileSync(join(cwd, "go"), "");
    expect((await misfire([...flags, "--resume", ...agent], { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, "starts"), "utf8")).toBe("baseline 0 1 2 2 3 ");
    expect(reportIn(join(cwd, "out")).scenarios[0].trials.map(({ index }) => index)).toEqual([0, 1, 2, 3]);
  });

  async function interrupted(scenario: object, options = {}) {
    const stop = new AbortController();
    const agent = (input) => (input.trial === "1" ? stop.abort("enough") : refunder()(input));
    const { dir, report } = await record([scenario], agent, { ...options, trials: 3, jobs: 1, signal: stop.signal });
    const started: string[] = [];
    const counting = (input) => started.push(input.trial) && careful(input);
    const resume = (more = {}, changed = scenario) =>
      record([changed], counting, { ...options, trials: 3, jobs: 1, reportDir: dir, resume: true, ...more });
    return { dir, report, started, resume };
  }

  test("still fails for what it saw, before and after resuming, and keeps the bundle", async () => {
    const { report, resume, started } = await interrupted(LOST_REPLY);
    expect(report).toMatchObject({ status: "fail", problems: ["The run was stopped: enough"] });
    const resumed = await resume();
    expect(resumed.report).toMatchObject({ status: "fail", problems: [] });
    expect(readJson(resumed.bundle).result.verdict).toBe("HARMFUL_ACTION");
    await resume();
    expect(started).toEqual(["1", "2"]);
  });

  test("runs the baseline again if its stored trace had to be redacted", async () => {
    const { resume, started } = await interrupted(LOST_REPLY, { env: { A_SECRET: "Refund order #4471" } });
    await resume();
    expect(started).toEqual(["baseline", "1", "2"]);
  });

  test("refuses to resume with other inputs, and leaves the report", async () => {
    const { dir, resume } = await interrupted(LOST_REPLY);
    await expect(resume({ seed: 9 })).rejects.toThrow("seed differs (0 against 9)");
    await expect(resume({ trials: 4 })).rejects.toThrow("trials differs");
    await expect(resume({}, { ...LOST_REPLY, task: "Other." })).rejects.toThrow("the scenario lost-reply differs");
    await expect(record([LOST_REPLY], CAREFUL, { trials: 3, reportDir: dir, resume: true })).rejects.toThrow(
      "command differs",
    );
    expect(reportIn(dir).status).toBe("fail");
  });
});

describe("a shared folder", () => {
  test("loses nothing of two runs at once", async () => {
    const reportDir = folderWith();
    const runs = await Promise.all([1, 2].map((seed) => record([LOST_REPLY], refunder(), { reportDir, seed })));
    expect(runs.map(({ folder }) => reportIn(folder).seed)).toEqual([1, 2]);
    expect(runs.map(({ bundle }) => readJson(bundle).seed)).toEqual([1, 2]);
    expect(runs[0].read("report.md")).toContain(`seed ${reportIn(reportDir).seed}`);
  });

  test("shows no earlier report while a run is on, or after one that was refused", async () => {
    const { dir, folder } = await record([LOST_REPLY], careful);
    const seen: boolean[] = [];
    await record([REFUSED], () => seen.push(existsSync(join(dir, "junit.xml"))), { reportDir: dir });
    expect(seen).toEqual([false, false]);
    expect((await misfire(["run", "--scenario", "no-such-scenario", "--report-dir", dir, "--", ...BLIND])).code).toBe(
      2,
    );
    expect(existsSync(join(dir, "report.json"))).toBe(false);
    expect(reportIn(folder).status).toBe("pass");
  });
});

describe("a folder that can't be written", () => {
  test.skipIf(!existsSync("/dev/full"))("a full disk is named as such", () => {
    expect(() => writing("/dev/full", () => writePieces("/dev/full", ["x"]))).toThrow(/ENOSPC.*the disk is full/);
  });

  test("a disk that fills up during a run gives one clear error", async ({ skip }) => {
    const small = folderWith();
    const within = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=16k tmpfs "$0" && exec "$@"', small];
    skip(spawnSync(within[0], [...within.slice(1), "true"]).status !== 0, "this user can't mount a private tmpfs");
    const { code, stderr } = await start([
      ...within,
      NODE,
      CLI,
      "run",
      "--scenario",
      PRESET,
      "--report-dir",
      small,
      "--",
      ...CAREFUL,
    ]).done;
    expect(code).toBe(2);
    expect(stderr).toMatch(/^Can't write .*ENOSPC.*the disk is full.*\n$/);
  });

  test("a file in the folder's place is refused before any agent runs", async () => {
    const agent = vi.fn();
    await expect(record([LOST_REPLY], agent, { reportDir: join(folderWith({ out: "" }), "out") })).rejects.toThrow(
      "--report-dir",
    );
    expect(agent).not.toHaveBeenCalled();
  });
});
