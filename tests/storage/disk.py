"""A data folder, seen from outside its server."""

import sqlite3
from contextlib import asynccontextmanager, closing

from tests.support.devices import Network
from tests.support.server import Server

DATABASE = "codewort.sqlite3"


def database(folder):
    return closing(sqlite3.connect(folder / DATABASE, isolation_level=None))


def query(folder, sql, *values):
    with database(folder) as connection:
        return connection.execute(sql, values).fetchall()


def copy_committed(folder, target):
    """What a server would leave behind if it died at this instant."""
    target.mkdir()
    with database(folder) as source, database(target) as copy:
        source.backup(copy)
    return target


@asynccontextmanager
async def opened(folder, *, clock=None):
    """A server on a folder that holds data already, and a network to reach it."""
    server = Server(folder)
    server.clock = clock or server.clock
    await server.start()
    try:
        async with Network(server.url) as network:
            yield server, network
    finally:
        await server.stop()
