import asyncio
import importlib

import pytest

REQUEST = {"model": "m", "messages": [{"role": "user", "content": "Hi"}]}


@pytest.fixture(params=["httpx", "httpx2"])
def library(request):
    return importlib.import_module(request.param)


@pytest.fixture(params=["sync", "async"])
def post(request, library):
    transports = importlib.import_module(f"misfire.{library.__name__}")
    inner = library.MockTransport(lambda _: library.Response(200, json="from the inner transport"))

    def blocking(url):
        with library.Client(transport=transports.ChaosTransport(inner), timeout=None) as client:
            return client.post(url, json=REQUEST)

    async def waiting(url):
        async with library.AsyncClient(transport=transports.AsyncChaosTransport(inner), timeout=None) as client:
            return await client.post(url, json=REQUEST)

    send = blocking if request.param == "sync" else lambda url: asyncio.run(waiting(url))
    return lambda host: send(f"https://{host}/v1/chat/completions")


def test_with_no_trial_the_inner_transport_is_used(post, no_trial):
    assert post("limited.example").json() == "from the inner transport"


def test_faults_are_aimed_by_host(post, library, trial):
    assert post("fine.example").json()["choices"][0]["message"]["content"] == "Hello."
    limited = post("limited.example")
    assert (limited.status_code, limited.headers["retry-after"], limited.url.host) == (429, "2", "limited.example")
    with pytest.raises(library.ReadTimeout):
        post("timeout.example")
