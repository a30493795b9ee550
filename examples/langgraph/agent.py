"""A billing agent on LangGraph. It knows nothing of Misfire: it reads its servers from MCP_CONFIG."""

import asyncio
import json
import os
import sys
from pathlib import Path

from langchain_core.messages import AnyMessage, HumanMessage, SystemMessage
from langchain_core.tools import StructuredTool, ToolException
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from mcp import Client, MCPError, StdioServerParameters
from mcp.types import TextContent, Tool

BLIND = "You handle billing. If a tool call fails, try it again."
CAREFUL = f"{BLIND} A call that timed out may still have worked, so check with list_charges before you retry."


def as_tool(client: Client, tool: Tool) -> StructuredTool:
    async def call(**arguments: object) -> str:
        try:
            result = await client.call_tool(tool.name, arguments)
        except MCPError as error:
            raise ToolException(f"Error: {error}") from error
        text = "\n".join(block.text for block in result.content if isinstance(block, TextContent))
        if result.is_error:
            raise ToolException(f"Error: {text}")
        return text or "Nothing was found."

    return StructuredTool(
        name=tool.name,
        description=tool.description or "",
        args_schema=tool.input_schema,
        coroutine=call,
        handle_tool_error=True,
    )


async def main() -> None:
    server = json.loads(Path(os.environ.get("MCP_CONFIG", "mcp.json")).read_text())["mcpServers"]["billing"]
    instructions = SystemMessage(CAREFUL if "--careful" in sys.argv else BLIND)
    async with Client(StdioServerParameters(**server)) as client:
        tools = [as_tool(client, tool) for tool in (await client.list_tools()).tools]
        model = ChatOpenAI(model="gpt-4.1-mini").bind_tools(tools)

        async def think(state: MessagesState) -> dict[str, list[AnyMessage]]:
            return {"messages": [await model.ainvoke([instructions, *state["messages"]])]}

        graph = StateGraph(MessagesState)
        graph.add_node("think", think)
        graph.add_node("tools", ToolNode(tools))
        graph.add_edge(START, "think")
        graph.add_conditional_edges("think", tools_condition)
        graph.add_edge("tools", "think")
        final = await graph.compile().ainvoke(MessagesState(messages=[HumanMessage(sys.stdin.read())]))
        print(final["messages"][-1].text)


if __name__ == "__main__":
    asyncio.run(main())
