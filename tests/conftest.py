"""Fixtures for every test that needs a running server."""

import os
import shutil
from contextlib import AsyncExitStack
from functools import partial

import pytest

from codewort.words.index import CACHE_VARIABLE
from codewort.words.languages import WITH_DICTIONARY
from codewort.words.lexicon import lexicon

pytest.register_assert_rewrite("tests.support")

from tests.hosting.stand_in import Laptop, StandIn  # noqa: E402
from tests.support.devices import Network  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.table import seat_table  # noqa: E402


def pytest_configure(config):
    """All tests and the servers that they start share one cache, which is kept from run to run."""
    os.environ.setdefault(CACHE_VARIABLE, str(config.rootpath / ".pytest_cache" / "dictionary"))
    for lang in WITH_DICTIONARY:
        lexicon(lang).open()


@pytest.fixture
async def start_server(tmp_path_factory):
    """`await start_server(seed=, limits=, site=, decks=)`, each with a data folder of its own."""
    async with AsyncExitStack() as stack:

        async def start(**options):
            server = Server(tmp_path_factory.mktemp("data"), **options)
            stack.push_async_callback(server.stop)
            return await server.start()

        yield start


@pytest.fixture
def server_options():
    """Override or parametrize this to change the `server` fixture."""
    return {}


@pytest.fixture
async def server(start_server, server_options):
    return await start_server(**server_options)


@pytest.fixture
async def network(server):
    async with Network(server.url) as network:
        yield network


@pytest.fixture
def new_table(server, network):
    """`await new_table(teams, size, setup=, lang=, **settings)` gives a seated lobby."""
    return partial(seat_table, network, advance=server.advance)


@pytest.fixture
async def table(new_table):
    """A lobby with two teams of two."""
    return await new_table()


@pytest.fixture
def cloudflared(tmp_path_factory, monkeypatch):
    """The only one that a server in this process can find, whatever the machine has installed."""
    stand_in = StandIn(tmp_path_factory.mktemp("tunnel"))

    def find():
        return shutil.which("cloudflared", path=stand_in.folder)

    monkeypatch.setattr("codewort.hosting.link.find_cloudflared", find)
    return stand_in


@pytest.fixture
async def laptop(tmp_path_factory, cloudflared, server_options):
    """A server on a host's own computer. Tests of it make their `server` fixture `laptop.server`."""
    laptop = Laptop(tmp_path_factory.mktemp("data"), **server_options)
    await laptop.server.start()
    yield laptop
    await laptop.server.stop()
