"""What the engine needs from the browser around it."""

from collections.abc import Mapping
from typing import Protocol

from codewort.rules.cards import Lang


class Shelf(Protocol):
    """The lasting copy of the database's file."""

    async def write(self, pages: Mapping[int, bytes]) -> None:
        """Store all of the pages, each at its offset, or store none and raise `OSError`."""


class Downloads(Protocol):
    """The parts of the site that are fetched when first needed. Each raises `OSError` if it cannot be had."""

    async def dictionary(self, lang: Lang) -> bytes:
        """The file that `pocket.dictionary.slim_index` has made."""

    async def install_workbook_reader(self) -> None: ...


class Page(Protocol):
    """The other end of the sockets, which it has numbered."""

    def deliver(self, line: int, message: bytes) -> None: ...

    def hang_up(self, line: int) -> None: ...
