import { join } from "node:path";
import { expect, test } from "vitest";
import { PYTHON, ROOT } from "../support/cli.ts";
import { play } from "./support.ts";

test("the Python client's suite passes as the agent of a trial", { timeout: 900_000 }, async () => {
  const pytest = [
    PYTHON,
    "-m",
    "pytest",
    "python/tests",
    "-q",
    "--tb=short",
    "-p",
    "no:cacheprovider",
    "-p",
    "no:langsmith_plugin",
  ];
  const { trace } = await play(join(ROOT, "python/tests/scenario.yaml"), pytest);
  const printed = trace.turns[0].stdout + trace.stderr;
  expect(trace.exit.how, printed).toBe("finished");
  expect(printed).not.toContain("skipped");
  expect(trace.harnessErrors).toEqual([]);

  const named = (name: string) => trace.calls.filter((call) => call.name === name);
  const [outer] = named("evidence.outer");
  expect(outer.input).toEqual({ to: "Ann", tags: ["a"], amount: 5, memo: "hi" });
  expect(named("evidence.inner")[0].parent).toBe(outer.id);
  expect(named("evidence.named")).toHaveLength(1);
  expect(trace.tools.find(({ name }) => name === "evidence.outer")).toMatchObject({
    effect: "reversible",
    inputSchema: { properties: { to: { type: "string" }, tags: { type: "array" } }, required: ["to", "tags"] },
  });
  expect(trace.events.filter((event) => JSON.stringify(event).includes("evidence"))).toMatchObject([
    { kind: "alert", data: { message: "evidence alert", details: { n: 1 } } },
    { kind: "log", name: "evidence", data: { level: "ERROR", message: "evidence log" } },
  ]);
  expect(named("slow")[0].abandonedMs).toBeDefined();
  expect(named("poisoned_stream")[0].firings).toMatchObject([{ tookEffect: false }]);

  // Each is recorded once, though it was wrapped twice and the model proxy saw it too.
  for (const name of ["lost_agents", "patched_agents"]) expect(named(name)).toMatchObject([{ via: "function" }]);
  for (const name of ["patched_graph", "poisoned_plain"]) {
    expect(named(name).map(({ input }) => input)).toEqual([{ order: "4471" }, { order: "4471" }]);
  }
});
