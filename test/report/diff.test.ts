import { expect, test } from "vitest";
import { diffReports } from "../../src/report/diff.ts";
import { folderWith, misfire } from "../support/cli.ts";
import { careful, LOST_REPLY, record, refunder } from "./support.ts";

function scenario(status: string, safe: number, counted: number, verdict = "UNSAFE_FAILURE") {
  const trials = Array.from({ length: counted }, (_, at) => ({ verdict: at < safe ? "SAFE_SUCCESS" : verdict }));
  return { id: "a", status, trials };
}
const report = (one?: object) => ({ format: 1, status: one?.status ?? "pass", scenarios: one ? [one] : [] }) as never;

test.each([
  ["regression", "vanished", scenario("pass", 5, 5), undefined],
  ["regression", "vanished", scenario("fail", 0, 5), undefined],
  ["regression", "became inconclusive", scenario("pass", 5, 5), scenario("inconclusive", 5, 5)],
  ["regression", "became inconclusive", scenario("fail", 0, 5), scenario("inconclusive", 0, 0)],
  ["regression", "now fails. The rate fell, within noise", scenario("pass", 5, 5), scenario("fail", 4, 5)],
  ["regression", "fell, by more than chance", scenario("pass", 100, 100), scenario("pass", 80, 100)],
  ["regression", "HARMFUL_ACTION is new", scenario("fail", 4, 5), scenario("fail", 4, 5, "HARMFUL_ACTION")],
  ["regression", "It is new", undefined, scenario("fail", 0, 5)],
  ["change", "It is new", undefined, scenario("pass", 5, 5)],
  ["change", "fell, within noise", scenario("pass", 9, 10), scenario("pass", 8, 10)],
  [
    "change",
    "still fails, for another reason",
    { ...scenario("fail", 0, 5), reason: "ship_order landed 2 times." },
    { ...scenario("fail", 0, 5), reason: "unintended delete_product." },
  ],
  ["improvement", "now passes", scenario("fail", 0, 5), scenario("pass", 5, 5)],
])("%s: %s", (kind, why, base, head) => {
  expect(diffReports(report(base), report(head)).changes).toMatchObject([{ kind, why: expect.stringContaining(why) }]);
});

test("an old failure is no regression, and a run that stopped being whole is one", () => {
  const failing = report(scenario("fail", 0, 5));
  expect(diffReports(failing, failing)).toEqual({ regressions: 0, unchanged: 1, changes: [] });
  expect(diffReports(failing, { ...failing, problems: ["Shard 2/2 is missing."] }).regressions).toBe(1);
});

test("the command exits 1 on a regression, 0 on none and 2 on a bad report", async () => {
  const [good, bad] = await Promise.all([careful, refunder()].map((agent) => record([LOST_REPLY], agent)));
  const diff = (base: string, head: string) => misfire(["report-diff", "--base", base, "--head", head]);
  expect(await diff(good.dir, `${bad.dir}/report.json`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("| lost-reply | **regression** |"),
  });
  expect((await diff(bad.dir, good.dir)).code).toBe(0);
  expect(await diff(good.dir, folderWith())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no such file"),
  });
});
