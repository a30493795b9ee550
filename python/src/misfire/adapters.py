"""Wraps a framework's function tools. Frameworks are recognised by shape, so none of them is imported."""

import functools
import json
from collections.abc import Callable, Iterator, Mapping, MutableMapping, MutableSequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from . import chaos
from ._wrap import adapted
from .core import active, aintercept, declare_tools, intercept

Tools = TypeVar("Tools")

_ORIGINAL = "__misfire_original__"


def wrap_tools(tools: Tools, effects: Mapping[str, chaos.Effect] | None = None) -> Tools:
    """Sends every call of these function tools through the current trial, and returns what it was given.

    It takes the tools of the OpenAI Agents SDK or LangChain, and plain functions: as a list, by name, or in an
    Agent or a ToolNode. `effects` gives each tool's class, by name.
    """
    held: Any = getattr(tools, "tools_by_name", None) or getattr(tools, "tools", tools)
    if not isinstance(held, (list, tuple, Mapping)):
        held = (held,)
    effects = effects or {}
    names = []
    for key, tool in list(held.items() if isinstance(held, Mapping) else enumerate(held)):
        adapt = (
            _adapt_agents if hasattr(tool, "on_invoke_tool") else _adapt_langchain if hasattr(tool, "_run") else None
        )
        if adapt:
            names.append(tool.name)
            declared = {"name": tool.name, "description": tool.description, "inputSchema": _schema_of(tool)}
            declared = {
                field: value for field, value in {**declared, "effect": effects.get(tool.name)}.items() if value
            }
            declare_tools([declared])
            adapt(tool, declared)
        elif callable(tool) and isinstance(held, (MutableSequence, MutableMapping)):
            name = key if isinstance(key, str) else tool.__name__
            names.append(name)
            held[key] = chaos.tool(name, getattr(tool, _ORIGINAL, tool), effect=effects.get(name))
            setattr(held[key], _ORIGINAL, getattr(tool, _ORIGINAL, tool))
    if held and not names:
        raise TypeError(
            "wrap_tools found no function tool. Give it a list of the framework's tools, or use chaos.tool."
        )
    for name in effects.keys() - names:
        raise ValueError(f"wrap_tools was given an effect for {name!r}, which is not among the tools.")
    return tools


def _schema_of(tool: Any) -> Any:
    with suppress(Exception):
        schema = getattr(tool, "params_json_schema", None) or tool.tool_call_schema
        return schema if isinstance(schema, dict) else schema.model_json_schema()
    return None


@contextmanager
def _running(name: str) -> Iterator[None]:
    token = adapted.set(name)
    try:
        yield
    finally:
        adapted.reset(token)


def _replace(owner: Any, attribute: str, make: Callable[[Any], Callable[..., Any]]) -> None:
    """Wraps a method once, however often it is asked to."""
    current = getattr(owner, attribute)
    original = getattr(current, _ORIGINAL, current)
    wrapper = functools.wraps(original)(make(original))
    setattr(wrapper, _ORIGINAL, original)
    object.__setattr__(owner, attribute, wrapper)


def _adapt_agents(tool: Any, declared: dict[str, Any]) -> None:
    def make(original: Any) -> Callable[..., Any]:
        async def invoke(context: Any, text: str) -> Any:
            try:
                arguments = json.loads(text or "{}")
            except ValueError:
                arguments = text

            async def body(passed: Any) -> Any:
                with _running(tool.name):
                    return await original(context, text if passed is arguments else json.dumps(passed))

            return await aintercept("tool", tool.name, arguments, body, declared)

        return invoke

    # Beneath the SDK's own error handling, so that an injected failure takes the same path as a real one.
    if hasattr(tool.on_invoke_tool, "_invoke_tool_impl"):
        _replace(tool.on_invoke_tool, "_invoke_tool_impl", make)
    else:
        _replace(tool, "on_invoke_tool", make)


def _adapt_langchain(tool: Any, declared: dict[str, Any]) -> None:
    # The graph's state and the run's configuration are passed beside the model's arguments.
    names = list(declared.get("inputSchema", {}).get("properties", ())) or list(tool.args)
    paired = getattr(tool, "response_format", None) == "content_and_artifact"

    class Call:
        def __init__(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
            self.args, self.kwargs, self.artifact = args, kwargs, None
            self.arguments = dict(zip(names, args, strict=False)) | {k: v for k, v in kwargs.items() if k in names}

        def run(self, original: Any, passed: dict[str, Any]) -> Any:
            args = [passed.get(name, arg) for name, arg in zip(names, self.args, strict=False)]
            return original(*args, *self.args[len(args) :], **{k: passed.get(k, v) for k, v in self.kwargs.items()})

        def content_of(self, result: Any) -> Any:
            if paired:
                result, self.artifact = result
            return result

        def whole(self, content: Any) -> Any:
            return (content, self.artifact) if paired else content

    def make_sync(original: Any) -> Callable[..., Any]:
        def run(*args: Any, **kwargs: Any) -> Any:
            # The default `_arun` calls `_run` in a thread.
            if not active() or adapted.get() == tool.name:
                return original(*args, **kwargs)
            call = Call(args, kwargs)

            def body(passed: dict[str, Any]) -> Any:
                with _running(tool.name):
                    return call.content_of(call.run(original, passed))

            return call.whole(intercept("tool", tool.name, call.arguments, body, declared))

        return run

    def make_async(original: Any) -> Callable[..., Any]:
        async def arun(*args: Any, **kwargs: Any) -> Any:
            if not active():
                return await original(*args, **kwargs)
            call = Call(args, kwargs)

            async def body(passed: dict[str, Any]) -> Any:
                with _running(tool.name):
                    return call.content_of(await call.run(original, passed))

            return call.whole(await aintercept("tool", tool.name, call.arguments, body, declared))

        return arun

    _replace(tool, "_run", make_sync)
    _replace(tool, "_arun", make_async)
