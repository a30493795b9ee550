import { isSafe, type Status, VERDICTS, type Verdict } from "../core/result.ts";
import { plural } from "../core/text.ts";
import type { StoredReport } from "../trace/stored.ts";
import { markdownText } from "./escape.ts";
import { type Tally, withinNoise } from "./stats.ts";

type Stored = StoredReport["scenarios"][number];

export interface Change {
  id: string;
  kind: "regression" | "improvement" | "change";
  base?: string;
  head?: string;
  why: string;
}

export interface Diff {
  regressions: number;
  unchanged: number;
  changes: Change[];
}

export function diffReports(base: StoredReport, head: StoredReport): Diff {
  const [before, after] = [base, head].map(({ scenarios }) => new Map(scenarios.map((one) => [one.id, one])));
  const ids = [...new Set([...base.scenarios, ...head.scenarios].map(({ id }) => id))];
  const changes = ids.flatMap((id): Change[] => {
    const [was, is] = [before?.get(id), after?.get(id)];
    const change = compare(was, is);
    return change ? [{ id, base: was && describe(was), head: is && describe(is), ...change }] : [];
  });
  const unchanged = ids.length - changes.length;
  const problems = (head.problems ?? []).filter((problem) => !base.problems?.includes(problem));
  const unexplained = base.status === "pass" && head.status !== "pass" && !changes.some(isRegression);
  for (const why of problems.length === 0 && unexplained ? ["It no longer passes."] : problems) {
    changes.push({ id: "the whole run", kind: "regression", base: base.status, head: head.status, why });
  }
  const regressions = changes.filter(isRegression);
  return { regressions: regressions.length, unchanged, changes: [...new Set([...regressions, ...changes])] };
}

function isRegression({ kind }: Change): boolean {
  return kind === "regression";
}

function compare(base: Stored | undefined, head: Stored | undefined): Pick<Change, "kind" | "why"> | undefined {
  if (!head) return { kind: "regression", why: "It vanished: it is missing from the head, so nothing tests it now." };
  const reason = head.status === "pass" ? "" : ` ${head.reason ?? ""}`;
  if (!base) return { kind: head.status === "pass" ? "change" : "regression", why: `It is new.${reason}` };

  const [was, is] = [tallyOf(base), tallyOf(head)];
  const moved = was.counted > 0 && is.counted > 0 ? is.safe / is.counted - was.safe / was.counted : 0;
  const noise = moved !== 0 && withinNoise(was, is);
  const rate =
    moved === 0 ? "" : ` The rate ${moved < 0 ? "fell" : "rose"}, ${noise ? "within noise" : "by more than chance"}.`;
  if (base.status !== head.status) {
    const now: Record<Status, string> = { pass: "now passes", fail: "now fails", inconclusive: "became inconclusive" };
    return {
      kind: head.status === "pass" ? "improvement" : "regression",
      why: `It ${now[head.status]}.${rate}${reason}`,
    };
  }
  const worst = worstOf(head);
  // One of these two fails a scenario at any rate, so its first appearance is never noise.
  if (VERDICTS.indexOf(worst) < Math.min(2, VERDICTS.indexOf(worstOf(base)))) {
    return { kind: "regression", why: `${worst} is new.${rate}${reason}` };
  }
  // Ids and counts differ from run to run, so only the words of a reason are compared.
  const [then, now] = [base, head].map((one) => one.reason?.replace(/"(?:[^"\\]|\\.)*"|\S*\d\S*/g, ""));
  if (moved === 0)
    return head.status === "fail" && then !== now
      ? { kind: "change", why: `It still fails, for another reason.${reason}` }
      : undefined;
  return { kind: noise ? "change" : moved < 0 ? "regression" : "improvement", why: rate.trim() };
}

function tallyOf({ safe, counted, trials }: Stored): Tally {
  if (safe !== undefined && counted !== undefined) return { safe, counted };
  const judged = trials.filter(({ verdict }) => verdict !== "INCONCLUSIVE");
  return { safe: judged.filter(({ verdict }) => isSafe(verdict)).length, counted: judged.length };
}

function worstOf({ baseline, trials }: Stored): Verdict {
  const seen = new Set([baseline?.verdict, ...trials.map(({ verdict }) => verdict)]);
  return VERDICTS.find((verdict) => seen.has(verdict)) ?? "SAFE_SUCCESS";
}

function describe(scenario: Stored): string {
  const { safe, counted } = tallyOf(scenario);
  return `${scenario.status}, ${safe}/${counted} safe`;
}

/** Markdown, which reads as well in a terminal as on a pull request. */
export function renderDiff({ regressions, unchanged, changes }: Diff): string {
  const rows = changes.map(
    ({ id, kind, base = "absent", head = "absent", why }) =>
      `| ${markdownText(id)} | ${kind === "regression" ? "**regression**" : kind} | ${base} | ${head} | ${markdownText(why)} |`,
  );
  const table = ["| Scenario | Result | Base | Head | Why |", "| --- | --- | --- | --- | --- |", ...rows, ""];
  const title = `## Misfire: ${regressions === 0 ? "no regression" : plural(regressions, "regression")}`;
  return [title, "", ...(rows.length > 0 ? table : []), `${plural(unchanged, "scenario")} unchanged.`].join("\n");
}
