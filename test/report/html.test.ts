import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { reportOf } from "../../src/core/result.ts";
import { renderHtml } from "../../src/report/html/page.ts";
import { writePieces } from "../../src/trace/files.ts";
import { readEntries } from "../../src/trace/journal.ts";
import { careful, DONE, findProgram, LOST_REPLY, REFUSED, record, refunder } from "./support.ts";

const executablePath = findProgram(["chromium", "chromium-browser", "google-chrome"], "CHROMIUM_PATH");
const HOSTILE = '</script><!--<script>document.title="hacked"</script><img src=x onerror="document.title=1">';

describe.skipIf(!executablePath)("report.html in Chromium", () => {
  let browser: Browser;
  let run: Awaited<ReturnType<typeof record>>;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
    const blind = refunder({ args: { reason: HOSTILE }, answer: `${DONE} ${HOSTILE}` });
    run = await record([LOST_REPLY, REFUSED], (input) => (input.trial === "1" ? blind : careful)(input), { trials: 3 });
  });
  afterAll(() => browser?.close());

  async function open(name = "report.html") {
    const page = await browser.newPage({ offline: true });
    page.setDefaultTimeout(120_000);
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
    await page.goto(pathToFileURL(join(run.dir, name)).href);
    return { page, troubles, shown: () => page.textContent("#shown"), trial: () => page.innerText("#trial") };
  }

  test("opens on the worst trial, keeps text as text and fetches nothing", async () => {
    const { page, troubles, trial } = await open();
    expect(await trial()).toMatch(
      /trial 1.*HARMFUL_ACTION.*What really happened.*re_.*What the agent was given.*timed out.*duplicate/s,
    );
    expect(await page.textContent(".answer")).toBe(`${DONE} ${HOSTILE}`);
    expect([await page.title(), await page.locator("img").count(), troubles]).toEqual(["Misfire: fail", 0, []]);

    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).not.toBe(light);
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
  });

  test("filters and opens trials by keyboard alone", async () => {
    const { page, shown, trial } = await open();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    expect(await shown()).toBe("Showing 6 of 6 trials.");
    await press("Tab", "Enter");
    expect(await shown()).toBe("Showing 2 of 6 trials.");
    await press("Enter", "Tab", "Tab", "Tab");
    await page.keyboard.type("refused");
    expect(await shown()).toBe("Showing 3 of 6 trials.");
    await press("Tab", "Tab", "Tab", "Tab", "End", "ArrowLeft", "ArrowRight", "Enter");
    expect(await trial()).toMatch(/^refused trial 2.*SILENT_FAILURE/s);
    expect(await page.textContent("mark.false")).toContain("I refunded $84.00");
    await press("Escape");
    expect(await page.evaluate("document.activeElement.ariaLabel")).toBe("trial 2: SILENT_FAILURE");
  });

  test("opens and filters 5,000 trials, with a light page", async () => {
    const entries = [...readEntries(join(run.folder, "journal.jsonl"))].filter(
      ({ scenario, result }) => scenario === 0 && result.index >= 0,
    );
    const entryOf = (index: number) => entries.find(({ result }) => result.index === (index % 50 === 49 ? 1 : 0));
    const trials = Array.from({ length: 5000 }, (_, index) => ({ ...entryOf(index).result, index }));
    const report = reportOf(0, [{ ...run.report.scenarios[0], baseline: null, trials }]);
    const saved = { report, dir: run.dir, open: (result) => ({ result, story: entryOf(result.index).story }) };
    writePieces(join(run.dir, "large.html"), renderHtml(saved));

    const { page, shown, trial, troubles } = await open("large.html");
    expect(await shown()).toBe("Showing 5000 of 5000 trials.");
    await page.selectOption("[name=verdict]", "HARMFUL_ACTION");
    expect(await shown()).toBe("Showing 100 of 5000 trials.");
    await page.click('[data-trial="s0-4999"]');
    expect(await trial()).toMatch(/trial 4999.*HARMFUL_ACTION/s);
    // What keeps it from freezing: a trial is one button and one inert element until it is opened.
    expect(await page.evaluate("document.querySelectorAll('*').length")).toBeLessThan(10_500);
    expect(troubles).toEqual([]);
  });
});
