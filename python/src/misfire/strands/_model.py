"""Model calls."""

from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Sequence
from typing import Any

from strands.middleware import InvokeModelContext, ModelStopReason
from strands.models import Model
from strands.types.content import ContentBlock, Messages
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from ..core import active
from ._through import Events, Run, Stage, through
from ._tools import payload_of, text_of

Next = Callable[[InvokeModelContext], AsyncGenerator[Any, None]]

_STOPS = {"end": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "refusal": "content_filtered"}


def around_model(context: InvokeModelContext, next_fn: Next) -> AsyncGenerator[Any, None]:
    return through(_ModelCall(context, next_fn)) if active() else next_fn(context)


class _ModelCall(Stage):
    kind = "model"

    def __init__(self, context: InvokeModelContext, next_fn: Next) -> None:
        self._context, self._next = context, next_fn
        self.remote = any(hasattr(context.model, name) for name in ("client", "client_args"))

    def arguments(self) -> Any:
        context = self._context
        config, prompt = context.model.get_config(), context.system_prompt
        model_id = config.get("model_id") if isinstance(config, dict) else getattr(config, "model_id", None)
        self.name = str(model_id or type(context.model).__name__)
        system = prompt if isinstance(prompt, str) else _text_in(prompt or [])
        return {
            "api": "strands",
            "model": self.name,
            "stream": False,
            "messages": ([{"role": "system", "text": system}] if system else []) + list(_turns(context.messages)),
            "tools": [
                {
                    "name": spec["name"],
                    "description": spec["description"],
                    "parameters": spec["inputSchema"].get("json"),
                }
                for spec in context.tool_specs
            ],
        }

    def run(self, arguments: Any) -> Events:
        return self._next(self._context)

    def read(self, run: Run) -> Any:
        reason, message, usage, _ = next(e for e in reversed(run.events) if isinstance(e, ModelStopReason))["stop"]
        counts = {key: usage.get(key, 0) for key in ("inputTokens", "outputTokens")}
        return {
            "text": _text_in(message["content"]),
            "toolCalls": _calls_in(message["content"]),
            "stop": next((stop for stop, theirs in _STOPS.items() if theirs == reason), "end"),
            **({"usage": counts} if any(counts.values()) else {}),
        }

    def give(self, value: Any, real: Run | None) -> Events:
        whole = isinstance(value, dict) and "text" in value and "toolCalls" in value
        reply = value if whole else {"text": text_of(value), "toolCalls": [], "stop": "end"}
        # The SDK makes its own events from the changed reply, so what is streamed and printed agrees with the history.
        return self._next(self._context.replace(model=_Saying(reply, self._context.model)))

    def fail(self, error: Exception) -> Events:
        reason = getattr(error, "reason", None)
        if reason in ("rate_limit", "overloaded"):
            error = ModelThrottledException(str(error))
        elif reason == "context_length":
            error = ContextWindowOverflowException(str(error))
        return Run(raised=error).replay()


class _Saying(Model):
    """A model, for one call in which it gives this reply."""

    def __init__(self, reply: dict[str, Any], model: Model) -> None:
        self._reply, self._model = reply, model

    def update_config(self, **config: Any) -> None:
        self._model.update_config(**config)

    def get_config(self) -> Any:
        return self._model.get_config()

    def structured_output(self, *args: Any, **kwargs: Any) -> Any:
        return self._model.structured_output(*args, **kwargs)

    async def stream(self, *args: Any, **kwargs: Any) -> AsyncGenerator[Any, None]:
        text, calls, usage = self._reply["text"], self._reply["toolCalls"], self._reply.get("usage")
        yield {"messageStart": {"role": "assistant"}}
        if text or not calls:
            # Providers refuse a history that holds an empty message.
            yield {"contentBlockDelta": {"delta": {"text": text or " "}}}
            yield {"contentBlockStop": {}}
        for call in calls:
            yield {"contentBlockStart": {"start": {"toolUse": {"name": call["name"], "toolUseId": call["id"]}}}}
            yield {"contentBlockDelta": {"delta": {"toolUse": {"input": call["arguments"]}}}}
            yield {"contentBlockStop": {}}
        if self._reply.get("stop"):
            yield {"messageStop": {"stopReason": _STOPS[self._reply["stop"]]}}
        if usage:
            total = usage["inputTokens"] + usage["outputTokens"]
            yield {"metadata": {"usage": {**usage, "totalTokens": total}, "metrics": {"latencyMs": 0}}}


def _turns(messages: Messages) -> Iterator[dict[str, Any]]:
    names = {call["id"]: call["name"] for message in messages for call in _calls_in(message["content"])}
    for message in messages:
        content = message["content"]
        if message["role"] == "assistant":
            yield {"role": "assistant", "text": _text_in(content), "toolCalls": _calls_in(content)}
            continue
        for result in (block["toolResult"] for block in content if "toolResult" in block):
            call, text = result["toolUseId"], text_of(payload_of(result["content"]))
            failed = result.get("status") == "error"
            yield {"role": "tool", "callId": call, "name": names.get(call, ""), "text": text, "isError": failed}
        if text := _text_in(content):
            yield {"role": "user", "text": text}


def _text_in(blocks: Iterable[Any]) -> str:
    return "\n".join(block["text"] for block in blocks if "text" in block)


def _calls_in(blocks: Sequence[ContentBlock]) -> list[dict[str, str]]:
    uses = (block["toolUse"] for block in blocks if "toolUse" in block)
    return [{"id": use["toolUseId"], "name": use["name"], "arguments": text_of(use["input"])} for use in uses]
