"""Takes a tool call or a model call through the engine once."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from .._link import post
from .._wrap import adapted
from ..core import aintercept
from ..errors import ChaosError, MisfireUnreachable

Events = AsyncIterator[Any]


@dataclass
class Run:
    """A run of the real thing. Its events are held back until the faults have had their say."""

    events: list[Any] = field(default_factory=list)
    raised: Exception | None = None

    async def replay(self) -> Events:
        for event in self.events:
            yield event
        if self.raised:
            raise self.raised


class Stage(ABC):
    kind: Literal["tool", "model"]
    name: str
    #: The SDK's own client for something remote.
    remote: bool
    tool: dict[str, Any] | None = None

    @abstractmethod
    def arguments(self) -> Any: ...

    @abstractmethod
    def run(self, arguments: Any) -> Events:
        """The real thing, with the arguments that the faults let through."""

    @abstractmethod
    def read(self, run: Run) -> Any: ...

    @abstractmethod
    def give(self, value: Any, real: Run | None) -> Events:
        """Gives the agent what a fault made, in the place of `real`."""

    @abstractmethod
    def fail(self, error: Exception) -> Events: ...

    def failure_in(self, run: Run) -> str | None:
        return None


class _RealFailure(Exception):
    def __init__(self, message: str, run: Run) -> None:
        super().__init__(message)
        self.run = run


async def through(stage: Stage) -> AsyncGenerator[Any, None]:
    """Records and faults the call here, unless Misfire's MCP server or model proxy is about to."""
    try:
        events = await _settle(stage)
    except _RealFailure as failure:
        events = failure.run.replay()
    except ChaosError as error:
        events = stage.fail(error)
    except Exception as error:
        message = f"Misfire's Strands plugin broke: {error}"
        with suppress(MisfireUnreachable):
            post({"type": "problem", "message": message})
        events = stage.fail(RuntimeError(message))
    async for event in events:
        yield event


async def _settle(stage: Stage) -> Events:
    arguments = stage.arguments()
    subject = {"kind": stage.kind, "name": stage.name, "remote": stage.remote}
    route = post({"type": "route", **subject})
    if route["elsewhere"] and "since" not in route:
        return stage.run(arguments)

    async def run_once(passed: Any) -> tuple[Run, str | None, bool | None]:
        run = await _drain(stage.run(passed))
        failure = (str(run.raised) or type(run.raised).__name__) if run.raised else stage.failure_in(run)
        if failure is not None or "since" not in route:
            return run, failure, None
        return run, None, post({"type": "reached", **subject, "since": route["since"]})["elsewhere"]

    watched = [await run_once(arguments)] if route["elsewhere"] else []
    if watched and watched[0][2] is not False:
        return watched[0][0].replay()

    runs: list[tuple[Run, Any]] = []
    own_errors: list[Exception] = []

    async def body(passed: Any) -> Any:
        token = adapted.set(stage.name)
        try:
            run, failure, _ = watched.pop() if watched else await run_once(passed)
            if failure is None:
                runs.append((run, stage.read(run)))
                return runs[-1][1]
        except Exception as error:
            own_errors.append(error)
            raise
        finally:
            adapted.reset(token)
        raise _RealFailure(failure, run)

    try:
        value = await aintercept(stage.kind, stage.name, arguments, body, stage.tool)
    finally:
        # A fault may have put its own error in the place of the plugin's.
        if own_errors:
            raise own_errors[0]
    same = next((run for run, read in runs if read is value), None)
    return same.replay() if same else stage.give(value, runs[-1][0] if runs else None)


async def _drain(events: Events) -> Run:
    run = Run()
    try:
        async for event in events:
            run.events.append(event)
    except Exception as error:
        run.raised = error
    return run
