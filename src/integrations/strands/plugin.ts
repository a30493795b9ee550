import {
  BeforeInvocationEvent,
  BeforeModelCallEvent,
  BeforeToolCallEvent,
  ExecuteToolStage,
  InvokeModelStage,
  type LocalAgent,
  type Plugin,
} from "@strands-agents/sdk";
import { aroundModel } from "./model.ts";
import { aroundTool, declareOwnTools } from "./tools.ts";

/** Sends a Strands agent's tool and model calls through the current trial. With no trial, it changes nothing. */
export class ChaosPlugin implements Plugin {
  readonly name = "chaos-testing";

  initAgent(agent: LocalAgent): void {
    // Middleware that is added last runs innermost, so the agent's own retries and gates meet the faults.
    let added = false;
    const add = (): void => {
      if (added) return;
      added = true;
      agent.addMiddleware(ExecuteToolStage, aroundTool);
      agent.addMiddleware(InvokeModelStage, aroundModel);
    };
    agent.addHook(BeforeInvocationEvent, () => declareOwnTools(agent));
    agent.addHook(BeforeModelCallEvent, add);
    agent.addHook(BeforeToolCallEvent, add);
  }
}
