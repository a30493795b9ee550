import os

import pytest


@pytest.fixture
def trial():
    if not os.environ.get("MISFIRE_URL"):
        pytest.skip("needs a trial: see scenario.yaml")


@pytest.fixture
def no_trial(monkeypatch):
    monkeypatch.delenv("MISFIRE_URL", raising=False)
