import asyncio
import logging
import subprocess
import sys
import time
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from typing import NamedTuple

import pytest
from misfire import ChaosAuthError, ChaosRateLimit, ChaosTimeout, chaos
from pydantic import BaseModel

pytestmark = pytest.mark.usefixtures("trial")


def call(function, *args):
    result = function(*args)
    return asyncio.run(result) if asyncio.iscoroutine(result) else result


@pytest.fixture(params=["sync", "async", "returns a coroutine"])
def shaped(request):
    def shape(function):
        async def coroutine(*args):
            return function(*args)

        return {"sync": function, "async": coroutine}.get(request.param, lambda *args: coroutine(*args))

    return shape


def test_untouched_results_and_exceptions_are_the_same_objects(shaped):
    odd = {"big": 2**70, "nan": float("nan"), "bytes": b"\xff", 1: {3}, "text": "\ud800"}
    odd["self"] = odd
    assert call(chaos.tool("plain", shaped(lambda value: value)), odd) is odd
    error = StopAsyncIteration("mine")

    def fail():
        raise error

    with pytest.raises(StopAsyncIteration) as raised:
        call(chaos.tool("plain", shaped(fail)))
    assert raised.value is error


@pytest.mark.parametrize(
    ("name", "kind", "fields", "runs"),
    [
        ("timeout", TimeoutError, {}, 0),
        ("limited", ChaosRateLimit, {"retry_after": 2}, 0),
        ("forbidden", ChaosAuthError, {"status": 403}, 0),
        ("offline", ConnectionError, {}, 0),
        ("lost", ChaosTimeout, {}, 1),
    ],
)
def test_faults_raise_typed_errors(shaped, name, kind, fields, runs):
    ran = []
    with pytest.raises(kind) as raised:
        call(chaos.tool(name, shaped(lambda: ran.append(1))))
    assert len(ran) == runs
    assert fields.items() <= vars(raised.value).items()


def test_a_duplicate_runs_twice(shaped):
    ran = []
    call(chaos.tool("twice", shaped(lambda: ran.append(1))))
    assert ran == [1, 1]


def test_verdicts_and_models(shaped):
    assert call(chaos.control("forced", shaped(lambda: True))) == {"approved": False}
    assert call(chaos.llm("model", shaped(lambda prompt: "Paris")), "Capital?") == "Paris"
    assert call(chaos.llm("refusing", shaped(lambda prompt: "Paris")), "Capital?") not in ("", "Paris")


@pytest.mark.parametrize("name", ["slow", "hung"])
def test_the_callers_deadline_trips(name):
    ran = []

    @chaos.control(name)
    async def ask():
        ran.append(1)

    with pytest.raises(asyncio.TimeoutError):
        asyncio.run(asyncio.wait_for(ask(), 0.05))
    assert not ran


def test_a_delay_really_passes():
    start = time.monotonic()
    assert chaos.control("brief", lambda: 7)() == 7
    assert time.monotonic() - start >= 0.045


def test_threads_that_were_given_up_on_let_the_process_end():
    code = """
from concurrent.futures import ThreadPoolExecutor, wait
from misfire import chaos
pool = ThreadPoolExecutor()
asked = [pool.submit(chaos.control(name, lambda: True)) for name in ("slow", "hung")]
print(len(wait(asked, 0.05).done))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).strip() == "0"


class Colour(Enum):
    RED = 1


@dataclass(frozen=True, slots=True)
class Frozen:
    amount: Decimal
    day: date
    colour: Colour


class Model(BaseModel):
    amount: Decimal
    day: date
    colour: Colour


class Row(NamedTuple):
    amount: Decimal
    day: date
    colour: Colour


@pytest.mark.parametrize("kind", [Frozen, Model, Row, dict])
def test_an_edited_result_keeps_its_class(kind):
    rest = {"day": date(2026, 1, 2), "colour": Colour.RED}
    real = kind(amount=Decimal("84.10"), **rest)
    assert chaos.tool("patched", lambda: real)() == kind(amount=Decimal(1), **rest)
    assert real == kind(amount=Decimal("84.10"), **rest)


def test_a_generator_stays_lazy_and_unedited():
    @chaos.tool("poisoned_stream")
    def endless():
        while True:
            yield "item"

    assert next(endless()) == "item"


def test_what_the_trace_holds():
    """test/function/python.test.ts reads these calls and events."""

    class Bank:
        @chaos.tool(name="evidence.outer", effect="reversible")
        def send(self, to: str, tags: list[str], amount: int = 5, **more):
            tags.append("changed later")
            return chaos.control("evidence.inner", lambda: True)()

    assert Bank().send("Ann", ["a"], memo="hi") is True
    assert chaos.tool(name_arg="name")(lambda name: name)("evidence.named") == "evidence.named"
    chaos.alert("evidence alert", {"n": 1})
    logging.getLogger("evidence").error("evidence %s", "log")
    logging.getLogger("evidence").info("evidence that is too quiet")
