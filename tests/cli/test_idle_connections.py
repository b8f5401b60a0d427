"""aiohttp keeps this limit by the event loop's clock, so that is the clock that is wound on."""

import asyncio

import pytest
from aiohttp import web

from codewort.serving.listening import listen
from codewort.serving.running import accept_for_ever, new_runner
from tests.cli.process import eventually
from tests.support.devices import PATIENCE_SECONDS

REQUEST = b"GET / HTTP/1.1\r\nHost: laptop.test\r\n\r\n"


@pytest.fixture
def wind_on(monkeypatch):
    async def wind_on(seconds):
        loop = asyncio.get_running_loop()
        earlier = loop.time
        monkeypatch.setattr(loop, "time", lambda: earlier() + seconds)
        await asyncio.sleep(0.01)

    return wind_on


@pytest.mark.parametrize("sent", [b"", REQUEST[:20], REQUEST], ids=["silent", "in its headers", "answered"])
async def test_an_idle_connection_is_closed_after_75_seconds(wind_on, sent):
    runner = new_runner(web.Application())
    await runner.setup()
    with listen("127.0.0.1", 0) as listener:
        accepting = asyncio.create_task(accept_for_ever(listener, runner.server))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        try:
            writer.write(sent)
            await eventually(lambda: runner.server.connections)
            if sent == REQUEST:
                await reader.readuntil(b"404: Not Found")

            await wind_on(60)
            assert runner.server.connections
            await wind_on(15)
            assert await asyncio.wait_for(reader.read(), PATIENCE_SECONDS) == b""
        finally:
            writer.close()
            accepting.cancel()
            await asyncio.wait([accepting])
            await runner.cleanup()
