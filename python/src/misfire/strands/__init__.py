"""Misfire for Strands agents: a plugin, and experiments that run through the `misfire` command."""

from typing import TYPE_CHECKING, Any

from .case import ChaosCase
from .effects import (
    ChaosEffect,
    Confabulation,
    CorruptValues,
    EmptyResponse,
    ExecutionError,
    FullRefusal,
    MalformedJson,
    NetworkError,
    RemoveFields,
    SuccessFraming,
    Timeout,
    TruncateFields,
    ValidationError,
)
from .experiment import ChaosExperiment

if TYPE_CHECKING:
    from .plugin import ChaosPlugin

__all__ = [
    "ChaosCase",
    "ChaosEffect",
    "ChaosExperiment",
    "ChaosPlugin",
    "Confabulation",
    "CorruptValues",
    "EmptyResponse",
    "ExecutionError",
    "FullRefusal",
    "MalformedJson",
    "NetworkError",
    "RemoveFields",
    "SuccessFraming",
    "Timeout",
    "TruncateFields",
    "ValidationError",
]


def __getattr__(name: str) -> Any:
    # Only the plugin needs the SDK, which is slow to import.
    if name != "ChaosPlugin":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .plugin import ChaosPlugin

    return ChaosPlugin
