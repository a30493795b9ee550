"""The control protocol's transport. Misfire answers each message at once, so async code posts by blocking too."""

import json
import os
import sys
from contextvars import ContextVar
from typing import Any

from .errors import MisfireUnreachable

PROTOCOL = 1
PATIENCE_SECONDS = 120

#: Where one process runs trial after trial, a task that outlives its own must not reach the next.
pinned_url: ContextVar[str | None] = ContextVar("misfire_url", default=None)

_warned = False


def active() -> bool:
    """Whether this process is the agent of a trial."""
    return bool(pinned_url.get() or os.environ.get("MISFIRE_URL"))


def post(message: dict[str, Any]) -> dict[str, Any]:
    # Imported here, so that an agent in production doesn't pay for them.
    from http.client import HTTPConnection, HTTPException
    from urllib.parse import urlsplit

    body = json.dumps({**message, "protocol": PROTOCOL}, default=str).encode()
    try:
        url = urlsplit(pinned_url.get() or os.environ["MISFIRE_URL"])
        if url.scheme != "http" or not url.hostname:
            raise ValueError("it is not an http:// address")
        # A connection for each message needs no care across threads, forks and signal handlers.
        connection = HTTPConnection(url.hostname, url.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request("POST", url.path, body, {"content-type": "application/json", "connection": "close"})
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        if response.status != 200:
            raise ValueError(f"HTTP {response.status}: {text[:300]}")
        answer: dict[str, Any] = json.loads(text)
    except (OSError, HTTPException, ValueError) as error:
        raise _unreachable(error) from error
    return answer


def _unreachable(cause: Exception) -> MisfireUnreachable:
    global _warned
    message = (
        f"MISFIRE_URL is set, but Misfire can't be reached ({cause}), so the call was stopped. "
        "Unset it to run without Misfire."
    )
    if not _warned:
        # The agent may well swallow the exception.
        print(message, file=sys.stderr)
    _warned = True
    return MisfireUnreachable(message)
