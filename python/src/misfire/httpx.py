"""Transports for a model SDK that uses httpx: `httpx.Client(transport=ChaosTransport())`."""

import httpx

from ._relay import AsyncRelay, SyncRelay


class ChaosTransport(SyncRelay, httpx.BaseTransport):
    library = httpx


class AsyncChaosTransport(AsyncRelay, httpx.AsyncBaseTransport):
    library = httpx
