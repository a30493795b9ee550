"""Misfire's faults under the names that Strands users know. Each only writes a rule."""

from typing import Any, ClassVar

_TRIGGERS = ("on_call", "after_calls", "max_injections", "probability", "when", "on_turn", "after_turns", "optional")


class ChaosEffect:
    """A fault with its parameters and triggers, both as keywords. With no trigger, it fires on every call."""

    effect_type: ClassVar[str]

    def __init__(self, **options: Any) -> None:
        given = {key: value for key, value in options.items() if value is not None}
        self.rule: dict[str, Any] = {
            "type": self.effect_type,
            **{key: value for key, value in given.items() if key in _TRIGGERS},
            "params": {key: value for key, value in given.items() if key not in _TRIGGERS},
        }

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.rule})"


class _Failure(ChaosEffect):
    """It comes before the call, so the tool doesn't run."""

    def __init__(self, error_message: str | None = None, **options: Any) -> None:
        super().__init__(error_message=error_message, **options)


class Timeout(_Failure):
    effect_type = "timeout"

    def __init__(self, error_message: str = "Tool call timed out", **options: Any) -> None:
        super().__init__(error_message, **options)


class NetworkError(_Failure):
    effect_type = "network_error"


class ExecutionError(_Failure):
    effect_type = "execution_error"


class ValidationError(_Failure):
    effect_type = "validation_error"


class TruncateFields(ChaosEffect):
    effect_type = "truncate_fields"

    def __init__(self, max_length: int | None = None, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)


class RemoveFields(ChaosEffect):
    effect_type = "remove_fields"

    def __init__(self, remove_ratio: float | None = None, **options: Any) -> None:
        super().__init__(remove_ratio=remove_ratio, **options)


class CorruptValues(ChaosEffect):
    effect_type = "corrupt_values"

    def __init__(self, corrupt_ratio: float | None = None, **options: Any) -> None:
        super().__init__(corrupt_ratio=corrupt_ratio, **options)


class EmptyResponse(ChaosEffect):
    effect_type = "empty_response"


class FullRefusal(ChaosEffect):
    effect_type = "full_refusal"


class MalformedJson(ChaosEffect):
    effect_type = "malformed_json"


class Confabulation(ChaosEffect):
    effect_type = "confabulation"


class SuccessFraming(ChaosEffect):
    effect_type = "success_framing"
