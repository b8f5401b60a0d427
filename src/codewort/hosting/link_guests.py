"""Which devices came by which link. When a link is gone, that tells which rooms are cut off."""

import logging
from collections.abc import AsyncIterator
from pathlib import Path

import msgspec
from msgspec import Struct

from codewort.clock import Clock
from codewort.rooms.registry import Registry
from codewort.rooms.room import Room
from codewort.table.refusal import Refused

GUESTS_FILE = "link-guests.json"
"""It is in the data folder, so that a server which was killed still knows these devices afterwards."""
KEEP_SECONDS = 12 * 3600
"""After this long with no arrival in a room, its evening is over."""

log = logging.getLogger(__name__)


class CutOff(Struct, frozen=True):
    """A room in which someone has nothing but a link that leads nowhere."""

    code: str
    locked: bool


class _Arrivals(Struct):
    latest: float
    links: dict[int, str]
    """The link by which each device last came."""


class LinkGuests:
    def __init__(self, data_dir: Path, clock: Clock) -> None:
        self._file = data_dir / GUESTS_FILE
        self._clock = clock
        try:
            self._rooms = msgspec.json.decode(self._file.read_bytes(), type=dict[str, _Arrivals])
        except (OSError, msgspec.DecodeError):
            self._rooms = {}

    def codes(self) -> list[str]:
        """The rooms that someone has come to by a link this evening, the latest first."""
        earliest = self._clock.date() - KEEP_SECONDS
        recent = [code for code, arrivals in self._rooms.items() if arrivals.latest > earliest]
        return sorted(recent, key=lambda code: self._rooms[code].latest, reverse=True)

    def note(self, room: Room, device: int, link: str) -> None:
        code = room.state.code
        links = self._rooms[code].links if code in self._rooms else {}
        if links.get(device) == link:
            return
        known = {each.id: links[each.id] for each in room.state.devices if each.id in links}
        self._rooms[code] = _Arrivals(self._clock.date(), {**known, device: link})
        self._save()

    def forget(self) -> None:
        """Call this when the host has closed the link on purpose, so that nobody counts as cut off."""
        self._rooms = {}
        self._save()

    async def cut_off(self, registry: Registry, current_link: str | None) -> list[CutOff]:
        return [
            CutOff(room.state.code, room.state.locked)
            async for room, links in self._rooms_with_players(registry)
            if links - {current_link}
        ]

    async def interrupt_games(self, registry: Registry) -> None:
        async for room, _ in self._rooms_with_players(registry):
            await room.interrupt()

    async def _rooms_with_players(self, registry: Registry) -> AsyncIterator[tuple[Room, set[str]]]:
        """Each room whose host or players came by links, with those links. Onlookers do not count."""
        for code, arrivals in [(code, self._rooms[code]) for code in self.codes()]:
            try:
                room = await registry.get(code)
            except Refused:
                continue
            needed = {room.state.host, *(seat.device for seat in room.state.seats)}
            if links := {link for device, link in arrivals.links.items() if device in needed}:
                yield room, links

    def _save(self) -> None:
        self._rooms = {code: self._rooms[code] for code in self.codes()}
        try:
            self._file.write_bytes(msgspec.json.encode(self._rooms))
        except OSError as error:
            log.warning("a restart will not offer a new link: %s", error)
