"""Running the web application until a signal stops it."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from codewort.tasks import Tasks

IDLE_SECONDS = 75
"""A connection has this long to send a request's headers, from its start or from its last answer."""

_SHUTDOWN_SECONDS = 3
_ACCEPT_AGAIN_SECONDS = 0.1
# Windows' error codes for a device that went away before it was accepted: name deleted, and timed out.
_DEVICE_GONE = (64, 121)
# The second is the most that macOS grants, although it calls its hard limit unlimited.
_OPEN_FILES_WANTED = (65_536, 10_240)

log = logging.getLogger(__name__)


async def run_until_stopped(app: web.Application, listener: socket.socket, ready: Callable[[], None]) -> None:
    """`ready` runs in a thread, since a console may hold up whoever writes to it."""
    stopped = _stop_on_signals()
    runner = new_runner(app)
    await runner.setup()
    assert runner.server is not None
    accepting = asyncio.create_task(accept_for_ever(listener, runner.server))
    try:
        await asyncio.to_thread(ready)
        await stopped.wait()
    finally:
        accepting.cancel()
        await asyncio.wait([accepting])
        listener.close()
        await runner.cleanup()


def new_runner(app: web.Application) -> web.AppRunner:
    return web.AppRunner(
        app, access_log=None, keepalive_timeout=IDLE_SECONDS, shutdown_timeout=_SHUTDOWN_SECONDS
    )


async def accept_for_ever(listener: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    """Replaces asyncio's own server, which on Windows stops listening when one accept fails.

    That is CPython's issue 93821. The selector loop is free of it, but holds only 512 sockets there."""
    loop = asyncio.get_running_loop()
    arrivals = Tasks()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError as error:
            if not _is_a_lost_device(error):
                log.error("a connection could not be accepted", exc_info=error)
                await asyncio.sleep(_ACCEPT_AGAIN_SECONDS)
        else:
            arrivals.start(_hand_over(connection, new_protocol))


def _is_a_lost_device(error: OSError) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _DEVICE_GONE


async def _hand_over(connection: socket.socket, new_protocol: Callable[[], asyncio.Protocol]) -> None:
    with suppress(OSError):
        await asyncio.get_running_loop().connect_accepted_socket(new_protocol, connection)
        return
    connection.close()


def _stop_on_signals() -> asyncio.Event:
    loop = asyncio.get_running_loop()
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
        else:
            loop.add_signal_handler(number, stopped.set)
    return stopped


def raise_open_file_limit() -> None:
    """Each device takes up to three open files, and macOS starts a program with room for only 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES_WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return
