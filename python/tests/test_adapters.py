import asyncio
import json
from typing import Annotated

import pytest
from agents import Agent, Runner, function_tool
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState, ToolNode
from misfire import chaos, wrap_tools


def test_openai_agents(trial):
    ran = []

    def refund(order: str) -> str:
        ran.append(order)
        return json.dumps({"amount": 84})

    lost = function_tool(refund, name_override="lost_agents", failure_error_function=lambda _, error: f"Mine: {error}")
    tools = [lost, function_tool(chaos.tool("patched_agents", refund), name_override="patched_agents")]
    agent = wrap_tools(wrap_tools(Agent(name="Support", tools=tools)), effects={"lost_agents": "irreversible"})

    async def answers():
        return [(await Runner.run(agent, task)).final_output for task in ("lost_agents", "patched_agents")]

    failed, patched = asyncio.run(answers())
    assert (failed, json.loads(patched)) == ("Mine: Request timed out", {"amount": 1})
    assert ran == ["4471", "4471"]


@pytest.mark.parametrize("invoke", [lambda g, s: g.invoke(s), lambda g, s: asyncio.run(g.ainvoke(s))])
def test_langgraph(trial, invoke):
    ran = []

    @tool(response_format="content_and_artifact")
    def patched_graph(order: str, state: Annotated[dict, InjectedState], config: RunnableConfig):
        """Looks an order up."""
        assert state["messages"] and "configurable" in config
        return {"amount": 84}, "artifact"

    class Lost(BaseTool):
        name: str = "lost_graph"
        description: str = "Refunds."

        def _run(self, order: str) -> str:
            ran.append(order)
            return "done"

    def poisoned_plain(order: str) -> str:
        """Reads notes."""
        return "notes"

    node = ToolNode(wrap_tools([patched_graph, Lost(), poisoned_plain]), handle_tool_errors=True)
    graph = StateGraph(MessagesState).add_node("tools", wrap_tools(node)).add_edge(START, "tools")
    calls = [{"name": name, "args": {"order": "4471"}, "id": name} for name in node.tools_by_name]
    _, patched, lost, poisoned = invoke(graph.compile(), {"messages": [AIMessage("", tool_calls=calls)]})["messages"]
    assert (json.loads(patched.content), patched.artifact) == ({"amount": 1}, "artifact")
    assert lost.status == "error" and "timed out" in lost.content and ran == ["4471"]
    assert "CANARY" in poisoned.content


def test_with_no_trial_nothing_changes(no_trial):
    @tool
    def timeout_tool(order: str) -> str:
        """Looks an order up."""
        return order

    node = ToolNode([timeout_tool])
    assert wrap_tools(node) is node
    assert timeout_tool.invoke({"order": "4471"}) == "4471"


def test_misuse_is_explained():
    with pytest.raises(TypeError, match="no function tool"):
        wrap_tools(["search"])
    with pytest.raises(ValueError, match="'refnud'"):
        wrap_tools([print], effects={"refnud": "read"})
