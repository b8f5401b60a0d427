"""A request as the routes see it, and what they need from whoever has carried it here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from codewort.api.limits import MAX_MESSAGE_BYTES
from codewort.api.older_clients.encoder import encoder_for
from codewort.api.outgoing import Encoder
from codewort.rooms.registry import Registry
from codewort.rooms.room import Room
from codewort.rooms.services import Services

Counted = Literal["new_rooms", "new_devices", "wrong_codes", "wrong_tokens", "file_jobs", "list_requests"]
"""What is limited for each address. Each name is a field of `Limits`."""

Reach = Literal["computer", "network", "link", "public"]
"""Who can open an invitation: only this computer, its network, or, in the last two cases, anyone."""


class Allowance(Protocol):
    """What one address may still do. The routes say what counts, and the adapter keeps the count."""

    def require(self, what: Counted) -> None:
        """Refuse an address that has used up its allowance. This does not count."""

    def take(self, what: Counted) -> None:
        """Count one, or refuse."""

    def take_once(self, what: Counted, subject: str) -> None:
        """Like `take`, but the same subject does not count again for a while."""


class SecretCopies(Protocol):
    """The places outside a page's own storage that keep the secret of a host's lists."""

    async def read(self) -> list[str]:
        """What they hold, the most trusted first."""

    async def write(self, secret: str, with_lists: Collection[str]) -> None:
        """Keep this secret. `with_lists` are the known secrets that own lists."""


class Caller(Protocol):
    """The sender of one request. An adapter, such as `codewort.web`, provides it."""

    @property
    def address(self) -> str: ...

    @property
    def allowance(self) -> Allowance: ...

    @property
    def secret_copies(self) -> SecretCopies: ...

    @property
    def reach(self) -> Reach:
        """Who can open what `page_url` gives."""

    def page_url(self, path: str) -> str:
        """The address at which other devices find one of our pages."""

    def note_device(self, room: Room, device: int) -> None:
        """Called once the caller has shown the token of this device."""

    async def read_body(self, limit: int) -> bytes:
        """Refuses a body of more than `limit` bytes."""


@dataclass(frozen=True, repr=False)
class Request:
    registry: Registry
    caller: Caller
    params: Mapping[str, str]
    """The parts of the path that the route has named, such as `code`."""
    query: Mapping[str, str]
    token: str
    """The bearer token. It is empty if none was given."""

    @property
    def services(self) -> Services:
        return self.registry.services

    @property
    def encoder(self) -> Encoder:
        return encoder_for(announced_protocol(self.query))

    async def body(self, limit: int = MAX_MESSAGE_BYTES) -> bytes:
        """The body is read only now, so a route can refuse a stranger before taking in a large file."""
        return await self.caller.read_body(limit)


def announced_protocol(query: Mapping[str, str]) -> int | None:
    text = query.get("protocol", "")
    return int(text) if text.isdecimal() and len(text) < 10 else None
