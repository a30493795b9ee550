"""One input under one set of effects."""

import json
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from .effects import ChaosEffect

#: An effect, or any other fault: by its name, or as a rule of a scenario.
AnyEffect = ChaosEffect | str | Mapping[str, Any]
#: `tool_effects` and `model_effects`, each by a name or a glob. Several on one target stack, the first outermost.
Effects = Mapping[str, Mapping[str, AnyEffect | Sequence[AnyEffect]]]

_POINTS = {"tool_effects": "tool.call", "model_effects": "llm.call"}


@dataclass(kw_only=True)
class ChaosCase:
    input: Any
    name: str | None = None
    effects: Effects = field(default_factory=dict)
    #: What a correct run does and says, as in a scenario. Without it, the fault-free run stands in.
    expect: Mapping[str, Any] | None = None
    session_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    #: These two are for the task to read. Misfire grades `expect`.
    expected_output: Any = None
    metadata: Mapping[str, Any] | None = None

    def __post_init__(self) -> None:
        for category in self.effects:
            if category not in _POINTS:
                raise ValueError(f'ChaosCase: effects has "{category}". Its keys are tool_effects and model_effects.')

    @property
    def tool_effects(self) -> Mapping[str, Any]:
        return self.effects.get("tool_effects", {})

    @property
    def model_effects(self) -> Mapping[str, Any]:
        return self.effects.get("model_effects", {})

    @staticmethod
    def expand(
        cases: Iterable["ChaosCase"], effect_maps: Mapping[str, Effects], include_no_effect_baseline: bool = False
    ) -> list["ChaosCase"]:
        """Every case under every named set of effects, as `case|condition`."""
        conditions: dict[str, Effects] = {"baseline": {}} if include_no_effect_baseline else {}
        return [
            replace(case, name=f"{case.name}|{name}" if case.name else name, effects=one, session_id=str(uuid.uuid4()))
            for case in cases
            for name, one in {**conditions, **effect_maps}.items()
        ]

    def to_scenario(self, **shared: Any) -> dict[str, Any]:
        """The scenario that this case stands for, over the keys that all cases share."""
        rules = [
            _rule_for(effect, target, _POINTS[category])
            for category, by_target in self.effects.items()
            for target, effects in by_target.items()
            for effect in (effects if isinstance(effects, (list, tuple)) else [effects])
        ]
        task = self.input if isinstance(self.input, str) else json.dumps(self.input, default=str)
        own = {"id": self.name, "task": task, "expect": self.expect}
        faults = [*shared.get("faults", []), *rules]
        return {**shared, **{key: value for key, value in own.items() if value}, "faults": faults}


def _rule_for(effect: Any, target: str, point: str) -> dict[str, Any]:
    if isinstance(effect, ChaosEffect):
        return {**effect.rule, "target": target, "point": point}
    if not isinstance(effect, (str, Mapping)):
        raise TypeError(f"ChaosCase: {target} has {effect!r}. Give an effect such as Timeout(), a name, or a rule.")
    rule = {"type": effect} if isinstance(effect, str) else effect
    return {"target": target, **({"point": point} if point == "llm.call" else {}), **rule}
