import asyncio
import inspect
import socket
import subprocess
import sys

import pytest
from misfire import ChaosError, MisfireUnreachable, chaos

pytestmark = pytest.mark.usefixtures("no_trial")


def test_each_form_of_function_keeps_its_form():
    def plain(a: int, b: str = "x") -> int:
        """Doc."""
        return a

    async def coroutine():
        return 2

    def generator():
        yield (yield 3)

    async def stream():
        yield 4

    async def collect(items):
        return [item async for item in items]

    wrapped = [chaos.tool(function) for function in (plain, coroutine, generator, stream)]
    assert (wrapped[0](1), wrapped[0].__doc__) == (1, "Doc.")
    assert inspect.signature(wrapped[0]) == inspect.signature(plain)
    assert inspect.iscoroutinefunction(wrapped[1]) and asyncio.run(wrapped[1]()) == 2
    running = wrapped[2]()
    assert (next(running), running.send("sent")) == (3, "sent")
    assert inspect.isasyncgenfunction(wrapped[3]) and asyncio.run(collect(wrapped[3]())) == [4]


def test_importing_loads_nothing_heavy_and_leaves_logging_alone():
    code = (
        "import sys, logging, misfire; misfire.chaos.alert('x');"
        "print([m for m in ('asyncio', 'http.client', 'httpx') if m in sys.modules], logging.getLogRecordFactory())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[] <class 'logging.LogRecord'>"


def test_a_tool_never_runs_unrecorded(monkeypatch, capsys):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("MISFIRE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/token/control")
        ran = []
        pay = chaos.tool("pay", lambda: ran.append(1))
        with pytest.raises(MisfireUnreachable) as raised:
            pay()
    assert not ran and not isinstance(raised.value, ChaosError)
    assert "can't be reached" in capsys.readouterr().err


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="read, reversible or irreversible"):
        chaos.tool(effect="write")
    with pytest.raises(TypeError, match="takes a function"):
        chaos.tool("name")(object())
