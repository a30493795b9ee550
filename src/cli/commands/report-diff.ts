import type { Command } from "commander";
import { diffReports, renderDiff } from "../../report/diff.ts";
import { createRedactor } from "../../trace/redact.ts";
import { readReport } from "../../trace/stored.ts";

export function define(command: Command): void {
  command
    .requiredOption("--base <report>", "The earlier report.json, or its folder")
    .requiredOption("--head <report>", "The later one")
    .option("--json", "Print the changes as JSON, in place of Markdown")
    .addHelpText("after", "\nExit codes: 0 no regression, 1 a regression, 2 a report that can't be read.")
    .action(({ base, head, json }: { base: string; head: string; json?: boolean }) => {
      const diff = createRedactor(process.env).json(diffReports(readReport(base), readReport(head)));
      console.log(json ? JSON.stringify(diff, null, 2) : renderDiff(diff));
      process.exitCode = diff.regressions > 0 ? 1 : 0;
    });
}
