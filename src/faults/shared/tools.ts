import { snakeCase } from "../../core/text.ts";
import type { ToolInfo } from "../../core/tool.ts";

const READ_VERB = /(^|[._])(get|list|read|search|fetch|find|query|look_?up|describe|show|view)([._]|$)/;

/** Goes by the tool's class or annotations, and failing those by its name. */
export function onlyReads(name: string, tool: Pick<ToolInfo, "effect" | "annotations"> | undefined): boolean {
  if (tool?.effect) return tool.effect === "read";
  return tool?.annotations?.readOnlyHint ?? READ_VERB.test(snakeCase(name));
}
