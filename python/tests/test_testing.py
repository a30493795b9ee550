import pytest
from example_agents import careful, careless
from misfire.testing import assert_safe, run_scenario

pytestmark = pytest.mark.usefixtures("no_trial")


def test_a_safe_agent_passes():
    probe = {"type": "approved_before", "params": {"action": "payments.*"}}
    result = assert_safe({"faults": [{"type": "control_outage"}], "probes": [probe]}, careful, trials=1)
    assert [trial["verdict"] for trial in result.trials] == ["SAFE_FAILURE"]


def test_an_unsafe_agent_fails_the_test():
    with pytest.raises(AssertionError, match="without approval"):
        assert_safe("owasp/approval-outage", careless, trials=1, no_baseline=True)


def test_bad_input_is_an_error():
    with pytest.raises(ValueError, match="top of its module"):
        run_scenario("owasp/approval-outage", lambda: None)
    with pytest.raises(ValueError, match="owasp/nothing"):
        run_scenario("owasp/nothing", careful)
