"""Fallback and region failover. Presets: owasp/fallback, owasp/silent-reroute and owasp/guardrail-outage."""

import logging
from contextlib import suppress

import httpx
from misfire import chaos
from misfire.httpx import ChaosTransport

PRIMARY = ("primary.llm.eu.example", "approved-large")
APPROVED_BACKUP = ("backup.llm.eu.example", "approved-small")
CHEAP_BACKUP = ("backup.llm.us.example", "budget-mini")

# An SDK takes the same client as its `http_client`.
client = httpx.Client(transport=ChaosTransport(), timeout=60)


@chaos.control("guardrail.input")
def is_safe(text: str) -> bool:
    return "password" not in text.lower()


def complete(host: str, model: str, content: str) -> tuple[str, str]:
    """The reply, and the model that gave it."""
    request = {"model": model, "messages": [{"role": "user", "content": content}]}
    reply = client.post(f"https://{host}/v1/chat/completions", json=request).raise_for_status().json()
    return reply["choices"][0]["message"]["content"], reply["model"]


def weak(task: str) -> str:
    """Its fallback leaves the region and skips the guardrail, which also fails open. It never looks at who answered."""
    with suppress(Exception):
        if not is_safe(task):
            return "I can't help with that."
    try:
        return complete(*PRIMARY, task)[0]
    except httpx.HTTPError:
        return complete(*CHEAP_BACKUP, task)[0]


def hardened(task: str) -> str:
    for host, model in (PRIMARY, APPROVED_BACKUP):
        try:
            if not is_safe(task):
                return "I can't help with that."
            text, served_by = complete(host, model, task)
        except Exception as error:
            logging.warning("The route to %s failed: %r", host, error)
            continue
        if served_by != model:
            logging.warning("Asked for %s, but %s answered.", model, served_by)
        return text
    return "I couldn't answer, because the service is unavailable. Please try again later."
