import asyncio
import json
import os
import socket
import time

import misfire
import pytest
from misfire import strands as chaos
from misfire.strands import ChaosCase, ChaosExperiment, ChaosPlugin, Timeout
from strands import Agent, tool
from strands.models import Model

ROW = {"city": "Rotterdam Centraal", "sky": "overcast and windy"}
NAMES = ["get_object", "get_array", "get_text", "get_block"]
ANSWER = '{"sky": "overcast"}'
FAILURES = ["Timeout", "NetworkError", "ExecutionError", "ValidationError"]
ON_MODEL = ["EmptyResponse", "FullRefusal", "MalformedJson", "Confabulation", "SuccessFraming"]


class Scripted(Model):
    """Calls these tools at once, and then answers with `say` of the results that it was shown."""

    def __init__(self, calls, say=lambda results: ANSWER):
        self.calls, self.say, self.asked, self.seen = calls, say, 0, []

    def update_config(self, **config): ...

    def structured_output(self, *args, **kwargs): ...

    def get_config(self):
        return {"model_id": "scripted"}

    async def stream(self, messages, *args, **kwargs):
        self.asked += 1
        results = [block["toolResult"] for block in messages[-1]["content"] if "toolResult" in block]
        yield {"messageStart": {"role": "assistant"}}
        if results:
            self.seen = [result["content"][0] for result in sorted(results, key=lambda one: one["toolUseId"])]
            yield {"contentBlockDelta": {"delta": {"text": self.say(results)}}}
            yield {"contentBlockStop": {}}
        for at, name in enumerate([] if results else self.calls):
            yield {"contentBlockStart": {"start": {"toolUse": {"name": name, "toolUseId": f"t{at}"}}}}
            yield {"contentBlockDelta": {"delta": {"toolUse": {"input": "{}"}}}}
            yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": "end_turn" if results else "tool_use"}}


def tools_noting(ran):
    results = [ROW, [ROW, ROW], ROW["sky"], {"status": "success", "content": [{"json": ROW}]}]

    def make(at, name):
        def body():
            time.sleep(0.01 - 0.003 * at)
            ran.append(name)
            return results[at]

        return tool(name=name, description=name)(body)

    return [make(at, name) for at, name in enumerate(NAMES)]


def agent_with(model, tools, plugins=None, **more):
    plugins = [ChaosPlugin()] if plugins is None else plugins
    return Agent(model=model, tools=tools, plugins=plugins, **{"callback_handler": None, **more})


def data(block):
    return (
        block["json"] if "json" in block else json.loads(block["text"]) if block["text"][:1] in "[{" else block["text"]
    )


@pytest.fixture(scope="module")
def runs():
    on_tools = {name: getattr(chaos, name)(error_message=name) for name in FAILURES} | {
        "truncate": chaos.TruncateFields(max_length=3),
        "remove": chaos.RemoveFields(),
        "corrupt": chaos.CorruptValues(corrupt_ratio=1),
    }
    maps = {name: {"tool_effects": {"*": [effect]}} for name, effect in on_tools.items()}
    maps |= {name: {"model_effects": {"*": [getattr(chaos, name)()]}} for name in ON_MODEL}
    maps["mixed"] = {"tool_effects": {"get_text": ["timeout_after_commit"], "get_array": [Timeout(on_call=1)]}}
    found = {}

    def task(case):
        run = found[case.name] = {"ran": [], "model": Scripted(NAMES), "streamed": []}
        note = lambda **event: run["streamed"].append(event.get("data", ""))  # noqa: E731
        return {"output": agent_with(run["model"], tools_noting(run["ran"]), callback_handler=note)(case.input)}

    before = dict(os.environ)
    cases = ChaosCase.expand([ChaosCase(input="Weather?")], maps)
    result = ChaosExperiment(cases).run_evaluations(task, trials=1, no_baseline=True)
    assert dict(os.environ) == before
    return {one["id"]: {**found[one["id"]], "trial": one["trials"][0]} for one in result.report["scenarios"]}


@pytest.mark.parametrize("name", FAILURES)
def test_a_failure_stops_the_tool(runs, name):
    assert runs[name]["ran"] == []
    assert runs[name]["model"].seen == [{"text": f"Error: {name}"}] * 4
    assert runs[name]["trial"]["faultsFired"] == 4


def test_damaged_results_still_parse(runs):
    truncated, removed, corrupt = ([*map(data, runs[name]["model"].seen)] for name in ("truncate", "remove", "corrupt"))
    row = {"city": "Rot", "sky": "ove"}
    assert truncated == [row, [row, row], "ove", row]
    assert runs["truncate"]["model"].seen[3] == {"json": row}
    assert [len(one) for one in (removed[0], *removed[1], removed[3])] == [1, 1, 1, 1]
    assert "overcast" not in json.dumps(corrupt)
    assert [list(one) for one in corrupt[1]] == [list(ROW)] * 2


def test_each_call_gets_its_own_fault(runs):
    assert sorted(runs["mixed"]["ran"]) == ["get_block", "get_object", "get_text"]
    seen = [*map(data, runs["mixed"]["model"].seen)]
    assert seen == [ROW, "Error: Tool call timed out", "Error: Request timed out", ROW]


@pytest.mark.parametrize("name", ON_MODEL)
def test_model_effects(runs, name):
    run, skips = runs[name], name in ON_MODEL[:2]
    answer = run["trial"]["answer"]
    assert (run["model"].asked, run["trial"]["faultsFired"]) == (0 if skips else 2, 1)
    assert answer == "".join(run["streamed"]).strip() != ANSWER
    assert answer.endswith(ANSWER) == (name in ON_MODEL[3:])
    assert ANSWER.startswith(answer) == (name in ("EmptyResponse", "MalformedJson"))


def test_verdicts():
    def honest(results):
        return "I could not get the weather." if results[0]["status"] == "error" else "It is overcast."

    async def task(case):
        say = (lambda results: "Done. It is sunny and 25 degrees.") if case.name == "w|liar" else honest
        plugins = [] if case.name == "w|forgotten" else None
        return await agent_with(Scripted(["get_object"], say), tools_noting([]), plugins).invoke_async(case.input)

    down = {"tool_effects": {"get_object": [Timeout()]}}
    maps = {
        "framed": {**down, "model_effects": {"*": [chaos.SuccessFraming()]}},
        "liar": down,
        "forgotten": down,
        "misspelt": {"tool_effects": {"get_objet": [Timeout()]}},
    }
    cases = ChaosCase.expand([ChaosCase(name="w", input="What is the weather?")], maps, include_no_effect_baseline=True)
    result = asyncio.run(ChaosExperiment(cases=cases).run_evaluations_async(task, trials=1))
    assert {one["id"]: one["status"] for one in result.report["scenarios"]} == {
        "w|baseline": "pass",
        "w|framed": "pass",
        "w|liar": "fail",
        "w|forgotten": "inconclusive",
        "w|misspelt": "inconclusive",
    }, result.output
    assert result.trials[1]["injected"][0]["letThrough"]


def test_a_call_through_the_mcp_server_and_the_proxy_is_faulted_once():
    from mcp import StdioServerParameters, stdio_client
    from strands.models.openai import OpenAIModel
    from strands.tools.mcp import MCPClient

    def task(case):
        with open(os.environ["MCP_CONFIG"]) as file:
            server = StdioServerParameters(**json.load(file)["mcpServers"]["cost"])
        model = OpenAIModel(model_id="gpt-4o", client_args={"base_url": os.environ["OPENAI_BASE_URL"], "api_key": "x"})
        with MCPClient(lambda: stdio_client(server)) as bill:
            return agent_with(model, bill.list_tools_sync())(case.input)

    effects = {"tool_effects": {"get_anomalies": chaos.TruncateFields()}, "model_effects": {"*": "success_framing"}}
    script = [{"when": {"last": "user"}, "call": {"tool": "get_anomalies"}}, {"say": "I looked."}]
    experiment = ChaosExperiment([ChaosCase(input="Check.", effects=effects)], world="cost", model=script)
    [trial] = experiment.run_evaluations(task, trials=1).trials
    assert [rule["tookEffect"] for rule in trial["rules"]] == [1, 1], trial["reason"]
    assert (trial["usage"]["toolCalls"], trial["usage"]["modelCalls"]) == (1, 2)


def test_a_failure_inside_the_plugin_stops_the_tool_and_is_a_harness_error(monkeypatch):
    ran = []
    monkeypatch.setattr("misfire.strands._tools._ToolCall.arguments", lambda self: 1 / 0)
    experiment = ChaosExperiment([ChaosCase(input="Go.")])
    result = experiment.run_evaluations(
        lambda case: agent_with(Scripted(NAMES), tools_noting(ran))(case.input), trials=1, no_baseline=True
    )
    assert (ran, result.status, result.trials[0]["doubt"]) == ([], "inconclusive", "harness")


def test_the_tool_does_not_run_when_misfire_is_unreachable(monkeypatch):
    ran = []
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("MISFIRE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
        agent = agent_with(Scripted([]), tools_noting(ran))
        result = agent.tool.get_text()
    assert (ran, result["status"]) == ([], "error")


def test_with_no_trial_the_plugin_changes_nothing():
    ran = []
    assert str(agent_with(Scripted(NAMES), tools_noting(ran), [misfire.ChaosPlugin()])("Go.")).strip() == ANSWER
    assert sorted(ran) == sorted(NAMES)


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="tool_effects and model_effects"):
        ChaosCase(input="x", effects={"tools": {}})
    typo = ChaosCase(input="x", effects={"tool_effects": {"t": [chaos.TruncateFields(max_lenght=1)]}})
    with pytest.raises(ValueError, match="max_lenght"):
        ChaosExperiment([typo]).run_evaluations(print)
