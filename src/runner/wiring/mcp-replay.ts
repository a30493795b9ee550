import { hostUpstream } from "../../boundaries/mcp/host-upstream.ts";
import type { InterceptorSetup } from "../../boundaries/mcp/interceptor.ts";
import type { Upstream } from "../../boundaries/mcp/link.ts";
import { isObject, sameJson } from "../../core/json.ts";
import type { ToolHost } from "../../core/tool.ts";
import type { Trace } from "../../core/trace.ts";
import type { TrialContext } from "../context.ts";
import { interceptedName } from "./mcp-settings.ts";

interface RecordedServer extends Pick<InterceptorSetup, "name" | "recorded"> {
  upstream: Upstream;
  unlisted: boolean;
}

/** The real servers and twins of a stored trial. They only list tools: the engine answers calls from the recording. */
export function recordedServers({ scenario, hosts, engine }: TrialContext, trace: Trace): RecordedServer[] {
  const calls = trace.calls.filter(({ via }) => via === "mcp");
  const told = trace.events.flatMap(({ kind, name }) => (kind === SERVER_EVENT ? [name] : []));
  const offered = [...Object.keys(scenario.servers ?? {}), ...told];
  const names = new Set([...offered, ...(scenario.intercept ?? []).map(interceptedName)]);
  for (const { name } of hosts) names.delete(name);
  return [...names].map((name) => {
    const tools = trace.tools.filter(({ server }) => server === name);
    engine.declareTools(tools);
    const host: ToolHost = {
      name,
      tools,
      call: async (tool) => ({
        type: "error",
        reason: "execution",
        message: `The recording has no such ${tool} call.`,
      }),
    };
    const recorded: RecordedServer["recorded"] = (call, outcome) => {
      const executions = calls.flatMap((past) =>
        past.server === name && past.name === call.name ? past.executions : [],
      );
      const wire = executions.find((execution) => sameJson(execution.outcome, outcome))?.wire;
      return isObject(wire) ? wire : undefined;
    };
    return { name, upstream: hostUpstream(host), recorded, unlisted: !offered.includes(name) };
  });
}

/** Names a server that the scenario doesn't, so that a replay can offer it too. */
export const SERVER_EVENT = "mcp_server";
