import type { LoadedScenario } from "../../core/scenario.ts";
import { line } from "../../report/console/style.ts";
import { createRedactor } from "../../trace/redact.ts";

/** Makes text from servers and agents fit to print: one line, with no secret and no control character. */
export function cleaner(
  scenarios: readonly LoadedScenario[],
  command: readonly string[] = [],
): (text: string) => string {
  const redactor = createRedactor(process.env, { scenarios: scenarios.map(({ scenario }) => scenario), command });
  return (text) => line(redactor.text(text));
}
