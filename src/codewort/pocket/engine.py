"""The rooms of one browser, and the way to them for the page's requests and sockets."""

import logging
from collections.abc import Mapping
from random import Random
from urllib.parse import parse_qsl, urlsplit

from msgspec.structs import replace

from codewort.api.answers import Answer, refuse
from codewort.api.requests import Request
from codewort.api.routes import ROUTES
from codewort.api.routing import find_route
from codewort.clock import Clock
from codewort.pocket.browser import Downloads, Page
from codewort.pocket.caller import PageCaller
from codewort.pocket.dictionary import SlimDictionary
from codewort.pocket.file_worker import InlineWorker
from codewort.pocket.sockets import Socket
from codewort.rooms.limits import Limits
from codewort.rooms.registry import Registry
from codewort.rooms.services import Services
from codewort.storage.store import Store
from codewort.table.refusal import Refused
from codewort.tasks import Tasks

_MEGABYTE = 1024 * 1024
LIMITS = replace(Limits(), deck_bytes=25 * _MEGABYTE, server_ink_bytes=20 * _MEGABYTE)
"""The whole database is held in a phone's memory."""

_NOT_FOUND = Answer(404, b"{}", "application/json")

log = logging.getLogger(__name__)


def services_of(
    store: Store, downloads: Downloads, clock: Clock, chance: Random, limits: Limits = LIMITS
) -> Services:
    return Services(store, clock, chance, InlineWorker(downloads), SlimDictionary(downloads), limits)


class Engine:
    """Paths come as the client writes them: they begin with "api/", and may have a query."""

    def __init__(self, services: Services, page: Page, site: str) -> None:
        self.registry = Registry(services)
        self._page = page
        self._site = site
        self._sockets: dict[int, Socket] = {}
        self._serving = Tasks()

    async def answer(self, method: str, path: str, token: str, body: bytes) -> Answer:
        found = find_route(ROUTES, method, f"/{urlsplit(path).path}")
        if found is None:
            return _NOT_FOUND
        route, params = found
        request = self._request(path, params, token, body)
        try:
            return await route.answer(request)
        except Exception:
            log.exception("A request for %s failed", route.path)
            return refuse(Refused("server_error"), request.encoder)

    def open(self, line: int, path: str) -> None:
        match urlsplit(path).path.split("/"):
            case ["api", "rooms", code, "socket"]:
                self._sockets[line] = Socket(self._page, line, self._request(path, {"code": code}))
                self._serving.start(self._serve(line))
            case _:
                self._page.hang_up(line)

    def say(self, line: int, text: str) -> None:
        # The page may not have heard yet that the line is closed.
        if socket := self._sockets.get(line):
            socket.hear(text.encode())

    def close(self, line: int) -> None:
        if socket := self._sockets.get(line):
            socket.close()

    async def _serve(self, line: int) -> None:
        try:
            await self._sockets[line].serve()
        finally:
            del self._sockets[line]

    def _request(self, path: str, params: Mapping[str, str], token: str = "", body: bytes = b"") -> Request:
        query = dict(parse_qsl(urlsplit(path).query, keep_blank_values=True))
        return Request(self.registry, PageCaller(self._site, body), params, query, token)
