"""Frames on their way to the server's WebSockets."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from typing import Literal

from aiohttp import WSMsgType, web

from codewort.tasks import Tasks

MAX_BACKLOG_BYTES = 2 * 1024 * 1024
"""A connection that has fallen further behind than this is dropped."""

WebSocket = web.WebSocketResponse[Literal[False]]
"""A WebSocket that hands over text frames as bytes."""

NEVER_WAIT = sys.maxsize
"""With this as its `writer_limit`, a socket never waits for a slow reader. We drop such a reader instead."""


class Outbox:
    """One queue and one task serve all sockets. A task for each would be woken for every piece of ink."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._frames: deque[tuple[WebSocket, asyncio.Transport, WSMsgType, bytes]] = deque()
        self._flush_follows = False

    def put(self, socket: WebSocket, transport: asyncio.Transport, kind: WSMsgType, data: bytes) -> None:
        if not self._frames and not self._flush_follows:
            self._tasks.start(self.flush())
        self._frames.append((socket, transport, kind, data))

    async def send_all_of(self, work: Callable[[], None]) -> None:
        """Do work that puts frames here, and send them at once. Ink then needs no task for each piece."""
        self._flush_follows = True
        try:
            work()
        finally:
            self._flush_follows = False
            await self.flush()

    async def flush(self) -> None:
        while self._frames:
            socket, transport, kind, data = self._frames.popleft()
            if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
                transport.abort()
            if not socket.closed and not transport.is_closing():
                await socket.send_frame(data, kind)


OUTBOX = web.AppKey("outbox", Outbox)
