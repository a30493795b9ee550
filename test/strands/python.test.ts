import { join } from "node:path";
import { expect, test } from "vitest";
import { PYTHON, ROOT, start } from "../support/cli.ts";

test("the Python plugin and experiments work on the real SDK", { timeout: 600_000 }, async () => {
  const pytest = [PYTHON, "-m", "pytest", "test/strands", "-q", "--tb=short", "-p", "no:cacheprovider"];
  const env = { PYTHONPATH: join(ROOT, "python/src"), PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" };
  const { code, output } = await start(pytest, { cwd: ROOT, env }).done;
  expect(code, output).toBe(0);
});
