import { createHash } from "node:crypto";
import { runsOf } from "../../core/result.ts";
import { byStatus, examplesOf } from "../examples.ts";
import type { SavedRun } from "../files.ts";
import { describePassK, describeRun } from "../stats.ts";
import { filtersHtml, matrixHtml, scenarioHtml, trialId } from "./overview.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { html } from "./tag.ts";
import { trialHtml } from "./trial.ts";

/** `report.html`. A trial's markup waits as inert text until it is opened, so thousands of them cost the browser little. */
export function* renderHtml({ report, open }: SavedRun): Generator<string> {
  const { status, problems = [] } = report;
  const scenarios = report.scenarios.toSorted(byStatus);
  const first = scenarios[0] && (examplesOf(scenarios[0], 1)[0] ?? scenarios[0].trials[0]);
  const digest = createHash("sha256").update(SCRIPT).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'; base-uri 'none'; form-action 'none'`;

  yield html`<!doctype html><html lang="en"><head>
    <meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${policy}"><title>Misfire: ${status}</title>`.text;
  yield `\n<style>${STYLE}</style>\n`;
  yield html`</head><body><header>
    <h1>Misfire <b class="pill ${status}">${status.toUpperCase()}</b></h1>
    <p>${describeRun(report)} <span class="dim">${describePassK(scenarios)}</span></p>
    ${problems.map((problem) => html`<pre class="inconclusive">${problem}</pre>`)}
    </header><main><div id="overview">${matrixHtml(report)}<h2>Scenarios</h2>${filtersHtml()}`.text;
  for (const [at, scenario] of scenarios.entries())
    for (const { text } of scenarioHtml(scenario, at)) yield `${text}\n`;
  yield html`</div><article id="trial" tabindex="-1" aria-label="The open trial" data-first="${first && trialId(0, first)}">
    <noscript>Opening a trial needs JavaScript. report.md has the failures as text.</noscript>
    </article></main>`.text;
  for (const [at, scenario] of scenarios.entries()) {
    for (const trial of runsOf(scenario)) {
      const { result, story } = open(trial);
      yield html`<script type="text/plain" id="of-${trialId(at, trial)}">${trialHtml(scenario.id, result, story)}</script>`
        .text;
      yield "\n";
    }
  }
  yield `<script>${SCRIPT}</script></body></html>\n`;
}
