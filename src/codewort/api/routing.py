"""Routes, and how to find the one that a request is for."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal
from urllib.parse import unquote

from codewort.api.answers import Answer, refuse, refuse_list
from codewort.api.requests import Request
from codewort.decks.importing.errors import ListError
from codewort.table.refusal import Refused

Method = Literal["GET", "POST"]
Handler = Callable[[Request], Awaitable[Answer]]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^/]+))?\}")


@dataclass(frozen=True)
class Route:
    method: Method
    path: str
    """In it, `{name}` stands for any text without a slash, and `{name:pattern}` for text that matches."""
    handler: Handler

    async def answer(self, request: Request) -> Answer:
        """A refusal is an answer too."""
        try:
            return await self.handler(request)
        except Refused as refused:
            return refuse(refused, request.encoder)
        except ListError as error:
            return refuse_list(error)


class Routes(list[Route]):
    """Collects a module's routes from the decorators on its handlers."""

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._adding("GET", path)

    def post(self, path: str) -> Callable[[Handler], Handler]:
        return self._adding("POST", path)

    def _adding(self, method: Method, path: str) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, handler))
            return handler

        return add


def find_route(routes: Iterable[Route], method: str, path: str) -> tuple[Route, dict[str, str]] | None:
    """The first route that fits, with the named parts of the path. For adapters that have no router."""
    for route in routes:
        if route.method == method and (match := _pattern_of(route.path).fullmatch(path)):
            return route, {name: unquote(text) for name, text in match.groupdict().items()}
    return None


@cache
def _pattern_of(path: str) -> re.Pattern[str]:
    pattern = ""
    position = 0
    for placeholder in _PLACEHOLDER.finditer(path):
        name, allowed = placeholder.groups(default="[^/]+")
        pattern += re.escape(path[position : placeholder.start()]) + f"(?P<{name}>{allowed})"
        position = placeholder.end()
    return re.compile(pattern + re.escape(path[position:]))
