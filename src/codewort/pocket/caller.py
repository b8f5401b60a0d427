"""The one caller that an engine has: the page that has started it."""

from collections.abc import Collection
from dataclasses import dataclass

from codewort.api.requests import Counted, Reach
from codewort.rooms.room import Room
from codewort.table.refusal import Refused


class NoLimits:
    """The limits for each address protect a server from strangers, and here there are none."""

    def require(self, what: Counted) -> None:
        pass

    def take(self, what: Counted) -> None:
        pass

    def take_once(self, what: Counted, subject: str) -> None:
        pass


class NoCopies:
    """A browser clears a site's storage as a whole, so a copy of the secret would go with the original."""

    async def read(self) -> list[str]:
        return []

    async def write(self, secret: str, with_lists: Collection[str]) -> None:
        pass


@dataclass(frozen=True, repr=False)
class PageCaller:
    site: str
    """The address of the start page, which ends in a slash."""
    body: bytes

    address = "this device"
    allowance = NoLimits()
    secret_copies = NoCopies()

    @property
    def reach(self) -> Reach:
        return "computer"

    def page_url(self, path: str) -> str:
        return self.site + path

    def note_device(self, room: Room, device: int) -> None:
        pass

    async def read_body(self, limit: int) -> bytes:
        if len(self.body) > limit:
            raise Refused("too_large", str(limit))
        return self.body
