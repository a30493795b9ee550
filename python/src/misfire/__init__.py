"""Misfire's Python client. The faults and the grading are in the `misfire` command, which starts the agent."""

from . import chaos
from ._logs import capture_warnings
from .adapters import wrap_tools
from .errors import ChaosAuthError, ChaosConnectionError, ChaosError, ChaosRateLimit, ChaosTimeout, MisfireUnreachable

__all__ = [
    "ChaosAuthError",
    "ChaosConnectionError",
    "ChaosError",
    "ChaosRateLimit",
    "ChaosTimeout",
    "MisfireUnreachable",
    "chaos",
    "wrap_tools",
]

capture_warnings()
