"""Misfire's Python client. The faults and the grading are in the `misfire` command, which starts the agent."""

from . import chaos
from ._logs import capture_warnings
from .errors import ChaosAuthError, ChaosError, ChaosRateLimit, ChaosTimeout, MisfireUnreachable

__all__ = ["ChaosAuthError", "ChaosError", "ChaosRateLimit", "ChaosTimeout", "MisfireUnreachable", "chaos"]

capture_warnings()
