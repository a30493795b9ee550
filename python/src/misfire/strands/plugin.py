"""The plugin that puts a Strands agent's calls within reach of a scenario."""

from strands import Agent
from strands.hooks import BeforeModelCallEvent, BeforeToolCallEvent
from strands.plugins import Plugin

try:
    from strands.middleware import ExecuteToolStage, InvokeModelStage
except ImportError as error:
    raise ImportError("ChaosPlugin needs strands.middleware. Upgrade strands-agents: 1.70 has it.") from error

from ._model import around_model
from ._tools import around_tool, declare_own_tools


class ChaosPlugin(Plugin):
    """Sends a Strands agent's tool and model calls through the current trial. With no trial, it changes nothing."""

    name = "chaos-testing"

    def init_agent(self, agent: Agent) -> None:
        added = False

        # Middleware that is added last runs innermost, so the agent's own retries and gates meet the faults.
        def add(event: BeforeModelCallEvent | BeforeToolCallEvent) -> None:
            nonlocal added
            if not added:
                added = True
                declare_own_tools(event.agent.tool_registry.registry.values())
                event.agent.add_middleware(ExecuteToolStage, around_tool)
                event.agent.add_middleware(InvokeModelStage, around_model)

        agent.add_hook(add, BeforeModelCallEvent)
        agent.add_hook(add, BeforeToolCallEvent)
