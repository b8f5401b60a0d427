"""A TCP relay between a browser and the server, which can fail the way real networks do."""

import asyncio
from contextlib import suppress

from tests.browser.chromium import HOST


class Line:
    def __init__(self, port):
        self._port = port
        self.hangs_upgrades = False
        self.upgrade_seen = asyncio.Event()
        self._links = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://{HOST}:{self._server.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for link in self._links:
            link.cut()

    def silence(self, *, upstream=True):
        """Open sockets lose what the server sends, and maybe what it is sent. Nothing is closed."""
        for link in self._links:
            if link.is_socket:
                link.passes = {"up": not upstream, "down": False}

    async def _accept(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._links.append(link := _Link(writer, far_writer))
        await asyncio.gather(
            self._pump(link, "up", reader, far_writer), self._pump(link, "down", far_reader, writer)
        )

    async def _pump(self, link, direction, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if direction == "up" and b"Upgrade: websocket" in data:
                    link.is_socket = True
                    link.passes["up"] = not self.hangs_upgrades
                    self.upgrade_seen.set()
                if link.passes[direction]:
                    writer.write(data)
        if all(link.passes.values()):
            link.cut()


class _Link:
    def __init__(self, *writers):
        self._writers, self.is_socket, self.passes = writers, False, {"up": True, "down": True}

    def cut(self):
        for writer in self._writers:
            writer.close()
