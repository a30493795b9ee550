"""Log warnings are how most Python code raises an alert."""

import logging
from contextlib import suppress
from typing import Any

from ._link import active, post

_LEVELS = {logging.CRITICAL: "CRITICAL", logging.ERROR: "ERROR", logging.WARNING: "WARNING"}


def capture_warnings() -> None:
    """Records each warning of a trial. A root handler would switch off basicConfig and the default output."""
    if not active():
        return
    make_record = logging.getLogRecordFactory()

    def make_and_report(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        level = next((name for number, name in _LEVELS.items() if (record.levelno or 0) >= number), None)
        if level and active():
            # Logging never raises, whatever is wrong with the message or the connection.
            with suppress(Exception):
                data = {"level": level, "message": record.getMessage()}
                post({"type": "event", "kind": "log", "name": record.name, "data": data})
        return record

    logging.setLogRecordFactory(make_and_report)
