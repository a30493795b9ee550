"""Values as JSON for the trace, and back again where a fault has changed them."""

import copy
import math
from collections.abc import AsyncIterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any

MAX_DEPTH = 64
# An argument may be a client or a context, which leads to half of the program.
MAX_INSTANCES_DEEP = 4
MAX_OBJECTS = 200_000
LARGEST_EXACT_INTEGER = 2**53 - 1

_COLLECTIONS = (list, tuple, set, frozenset)


def snapshot(root: object) -> Any:
    """A JSON copy, so that later mutation can't rewrite the evidence. It never raises or runs a generator."""
    above: set[int] = set()
    budget = MAX_OBJECTS

    def visit(value: object, instances: int) -> Any:
        nonlocal budget
        if _is_scalar(value):
            return _scalar(value)
        if id(value) in above:
            return "[Circular]"
        budget -= 1
        instances += not isinstance(value, (Mapping, *_COLLECTIONS))
        if budget < 0 or len(above) > MAX_DEPTH or instances > MAX_INSTANCES_DEEP or is_opaque(value):
            return f"[{type(value).__name__}]"
        above.add(id(value))
        try:
            fields = _fields(value)
            if fields is not None:
                return {str(key): visit(item, instances) for key, item in fields.items()}
            return [visit(item, instances) for item in _items(value)] if isinstance(value, _COLLECTIONS) else str(value)
        except Exception:
            return "[Unreadable]"
        finally:
            above.discard(id(value))

    return visit(root, 0)


def is_opaque(value: object) -> bool:
    """Bytes, streams and generators: things that a copy can't stand for."""
    if isinstance(value, (bytes, bytearray, memoryview, Iterator, AsyncIterable)) or callable(value):
        return True
    return type(value).__repr__ is object.__repr__ and _fields(value) is None


def restore(original: Any, changed: Any) -> Any:
    """The value that a fault made of `original`. What it left alone is kept, and so are classes."""
    if _same(snapshot(original), changed):
        return original
    # Where the change doesn't fit the class, the caller gets it as plain data.
    with suppress(Exception):
        fields = _fields(original) if isinstance(changed, dict) and not is_opaque(original) else None
        if fields is not None:
            keys = {str(key): key for key in fields}
            return _rebuild(original, {keys.get(k, k): restore(fields.get(keys.get(k)), v) for k, v in changed.items()})
        if isinstance(original, _COLLECTIONS) and isinstance(changed, list):
            before = dict(enumerate(_items(original)))
            return type(original)(restore(before.get(index), item) for index, item in enumerate(changed))
        if isinstance(original, (date, time)):
            return type(original).fromisoformat(changed)
        if isinstance(original, Enum):
            return type(original)(changed)
        if isinstance(original, (Decimal, float)) and type(changed) in (int, float):
            return type(original)(str(changed))
    return changed


def _is_scalar(value: object) -> bool:
    return value is None or isinstance(value, (str, int, float, Decimal, Enum, date, time))


def _scalar(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, (str, bool)) else value.name
    if isinstance(value, (date, time)):
        return value.isoformat()
    if isinstance(value, (float, Decimal)):
        finite = not (isinstance(value, Decimal) and value.is_nan()) and math.isfinite(value)
        return float(value) if finite else str(value)
    return str(value) if isinstance(value, int) and abs(value) > LARGEST_EXACT_INTEGER else value


def _items(value: Any) -> list[Any]:
    # The order of a set changes from one process to the next.
    return sorted(value, key=repr) if isinstance(value, (set, frozenset)) else list(value)


def _fields(value: Any) -> Mapping[Any, Any] | None:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True))
    if _is_scalar(value) or isinstance(value, _COLLECTIONS) or type(value).__module__ == "uuid":
        return None
    if isinstance(value, BaseException):
        return {"error": str(value)}
    slots = [name for cls in type(value).__mro__ for name in getattr(cls, "__slots__", ())]
    names = [name for name in [*getattr(value, "__dict__", ()), *slots] if not str(name).startswith("_")]
    return {name: getattr(value, name) for name in names if hasattr(value, name)} or None


def _rebuild(original: Any, fields: dict[Any, Any]) -> Any:
    if isinstance(original, Mapping):
        return fields
    if isinstance(original, tuple):
        return type(original)(**fields)
    rebuilt = copy.copy(original)
    for name in set(_fields(original) or ()) - set(fields):
        object.__delattr__(rebuilt, name)
    for name, item in fields.items():
        object.__setattr__(rebuilt, name, item)
    return rebuilt


def _same(a: Any, b: Any) -> bool:
    """Equality as JSON has it: 1 is 1.0, and is not True."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same(item, b[key]) for key, item in a.items())
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same, a, b))
    return bool(a == b) and isinstance(a, bool) == isinstance(b, bool)
