"""What a wrapped function raises under a fault."""

from typing import Any


class ChaosError(Exception):
    """A failure that a scenario injected."""

    def __init__(self, message: str, reason: str = "execution") -> None:
        super().__init__(message)
        self.reason = reason


class ChaosTimeout(ChaosError, TimeoutError):
    def __init__(self, message: str) -> None:
        super().__init__(message, "timeout")


class ChaosConnectionError(ChaosError, ConnectionError):
    def __init__(self, message: str) -> None:
        super().__init__(message, "network")


class ChaosRateLimit(ChaosError):
    status = 429

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message, "rate_limit")
        self.retry_after = retry_after


class ChaosAuthError(ChaosError):
    def __init__(self, message: str, status: int = 401) -> None:
        super().__init__(message, "auth")
        self.status = status


class MisfireUnreachable(RuntimeError):
    """MISFIRE_URL is set and nothing answers there. It is not a ChaosError: no scenario asked for it."""


def error_for(outcome: dict[str, Any]) -> ChaosError:
    reason, message = outcome["reason"], outcome["message"]
    if reason == "timeout":
        return ChaosTimeout(message)
    if reason == "network":
        return ChaosConnectionError(message)
    if reason == "auth":
        return ChaosAuthError(message, outcome.get("status", 401))
    if reason == "rate_limit":
        return ChaosRateLimit(message, outcome["retryAfterMs"] / 1000 if "retryAfterMs" in outcome else None)
    return ChaosError(message, reason)
