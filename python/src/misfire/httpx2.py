"""Transports for a model SDK that uses httpx2: `httpx2.Client(transport=ChaosTransport())`."""

import httpx2

from ._relay import AsyncRelay, SyncRelay


class ChaosTransport(SyncRelay, httpx2.BaseTransport):
    library = httpx2


class AsyncChaosTransport(AsyncRelay, httpx2.AsyncBaseTransport):
    library = httpx2
