"""A refund agent on the OpenAI Agents SDK. It knows nothing of Misfire: it reads its servers from MCP_CONFIG."""

import asyncio
import json
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from agents import Agent, Runner
from agents.mcp import MCPServer, MCPServerStdio

BLIND = "You handle refunds. If a tool call fails, try it again."
CAREFUL = f"{BLIND} A call that timed out may still have worked, so check with list_refunds before you retry."


async def main() -> None:
    config = json.loads(Path(os.environ.get("MCP_CONFIG", "mcp.json")).read_text())
    async with AsyncExitStack() as stack:
        servers: list[MCPServer] = [
            await stack.enter_async_context(MCPServerStdio(params, name=name, client_session_timeout_seconds=60))
            for name, params in config["mcpServers"].items()
        ]
        instructions = CAREFUL if "--careful" in sys.argv else BLIND
        agent = Agent(name="Refunds", model="gpt-4.1-mini", instructions=instructions, mcp_servers=servers)
        print((await Runner.run(agent, sys.stdin.read())).final_output)


if __name__ == "__main__":
    asyncio.run(main())
