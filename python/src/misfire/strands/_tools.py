"""Tool calls."""

import json
from collections.abc import AsyncGenerator, Callable, Iterable, Sequence
from typing import Any

from strands.middleware import ExecuteToolContext, ToolResultEvent
from strands.types.tools import AgentTool, ToolResult, ToolResultContent, ToolResultStatus

from ..core import active, declare_tools
from ._through import Events, Run, Stage, through

Next = Callable[[ExecuteToolContext], AsyncGenerator[Any, None]]


def around_tool(context: ExecuteToolContext, next_fn: Next) -> AsyncGenerator[Any, None]:
    # The tool in which the SDK collects a structured answer is no action of the agent's.
    if not active() or context.tool is None or context.tool.tool_type == "structured_output":
        return next_fn(context)
    return through(_ToolCall(context, next_fn))


class _ToolCall(Stage):
    kind = "tool"

    def __init__(self, context: ExecuteToolContext, next_fn: Next) -> None:
        self._context, self._next = context, next_fn
        self.name = context.tool_use["name"]
        self.remote = hasattr(context.tool, "mcp_client")

    def arguments(self) -> Any:
        self.tool = _declaration_of(self._context.tool) if self._context.tool else None
        return self._context.tool_use["input"]

    def run(self, arguments: Any) -> Events:
        use = self._context.tool_use
        same = arguments is use["input"]
        return self._next(self._context if same else self._context.replace(tool_use={**use, "input": arguments}))

    def failure_in(self, run: Run) -> str | None:
        result = _result_of(run)
        if result is None:
            return "The tool paused for an answer."
        return text_of(payload_of(result["content"])) if result["status"] == "error" else None

    def read(self, run: Run) -> Any:
        return payload_of(_content_of(run))

    def give(self, value: Any, real: Run | None) -> Events:
        content = _content_of(real)
        data = [block for block in content if _is_data(block)]
        parts = value if len(data) > 1 and isinstance(value, list) and value else [value]
        as_json = any("json" in block for block in data)
        blocks: list[ToolResultContent] = [
            {"json": part} if as_json and isinstance(part, (dict, list)) else {"text": text_of(part)} for part in parts
        ]
        return self._ending("success", blocks + [block for block in content if not _is_data(block)])

    def fail(self, error: Exception) -> Events:
        return self._ending("error", [{"text": f"Error: {error}"}], error)

    def _ending(
        self, status: ToolResultStatus, content: list[ToolResultContent], error: Exception | None = None
    ) -> Events:
        result: ToolResult = {"toolUseId": self._context.tool_use["toolUseId"], "status": status, "content": content}
        return Run([ToolResultEvent(result, exception=error)]).replay()


def declare_own_tools(tools: Iterable[AgentTool]) -> None:
    """Lets a fault aim a payload at a tool that hasn't been called. An MCP server's tools may be known already."""
    declare_tools(_declaration_of(tool) for tool in tools if not hasattr(tool, "mcp_client"))


def _declaration_of(tool: AgentTool) -> dict[str, Any]:
    spec: Any = tool.tool_spec
    schema = spec.get("inputSchema", {})
    described = {key: spec.get(key) for key in ("description", "annotations")} | {
        "inputSchema": schema.get("json", schema)
    }
    return {"name": tool.tool_name, **{key: value for key, value in described.items() if value}}


def payload_of(content: Sequence[ToolResultContent]) -> Any:
    """What the tool returned. Several blocks make a list, and media is left out."""
    values = [block["text"] if "text" in block else block["json"] for block in content if _is_data(block)]
    return values if len(values) > 1 else next(iter(values), None)


def text_of(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _is_data(block: ToolResultContent) -> bool:
    return "text" in block or "json" in block


def _result_of(run: Run) -> ToolResult | None:
    return next((event.tool_result for event in reversed(run.events) if isinstance(event, ToolResultEvent)), None)


def _content_of(run: Run | None) -> list[ToolResultContent]:
    result = _result_of(run) if run else None
    return result["content"] if result else []
