"""Makes rooms, loads them into memory when they are asked for, and unloads them when they are idle."""

import asyncio
import logging
from contextlib import suppress

from codewort.clock import Alarm
from codewort.rooms.drawings import Drawings
from codewort.rooms.room import Room
from codewort.rooms.saved_room import open_saved_room, save_new_room
from codewort.rooms.services import Services
from codewort.rooms.tokens import hash_token, new_token
from codewort.rules.cards import Lang
from codewort.storage.retention import expire
from codewort.storage.room_rows import select_room
from codewort.table.refusal import Refused
from codewort.table.settings import Settings, Setup, with_setup
from codewort.table.state import Device, RoomState

# Without vowels, a code spells no word. Of letters that sound alike, such as M and N, only one is used.
CODE_LETTERS = "CFGHKLMPRSTWX"
CODE_LENGTH = 5
UNLOAD_AFTER_SECONDS = 120.0
SWEEP_SECONDS = 60.0

log = logging.getLogger(__name__)


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, Room] = {}
        self._loading = asyncio.Lock()
        self._alarm: Alarm | None = None

    @property
    def loaded(self) -> int:
        return len(self._rooms)

    def rooms(self) -> list[Room]:
        """The rooms that are in memory."""
        return list(self._rooms.values())

    async def create(self, setup: Setup, lang: Lang, screen: bool, owner: str | None) -> tuple[str, str]:
        """The new room's code, and the token of its first device, the host.

        `owner` is the hash of the secret that the host's lists belong to."""
        services = self.services
        token = new_token()
        host = Device(0, hash_token(token), screen)
        settings = with_setup(Settings(setup, lang), setup)
        decks = services.library.default_keys(lang)
        cards = await services.library.combine(decks)
        saved = None
        while saved is None:
            code = "".join(services.chance.sample(CODE_LETTERS, CODE_LENGTH))
            state = RoomState(code, settings, decks, host.id, (host,), next_id=1, owner=owner)
            saved = await save_new_room(services, state, cards)
        self._rooms.setdefault(code, Room(services, saved, Drawings(services, code)))
        log.info("room %s made (%s, %s)", code, setup, lang)
        return code, token

    async def get(self, code: str) -> Room:
        code = code.upper()
        if code not in self._rooms:
            async with self._loading:
                if code not in self._rooms:
                    self._rooms[code] = await self._load(code)
        room = self._rooms[code]
        room.last_used = self.services.clock.now()
        return room

    async def sweep(self) -> None:
        """Unload idle rooms and delete expired ones, now and then every `SWEEP_SECONDS`."""
        services = self.services
        self._alarm = services.clock.call_later(SWEEP_SECONDS, lambda: services.tasks.start(self.sweep()))
        for room in filter(self._is_idle, self.rooms()):
            await self._unload(room)
        with suppress(Refused):
            async with self._loading:
                if expired := await services.store.run(expire, services.clock.date(), frozenset(self._rooms)):
                    log.info("%d idle rooms deleted", expired)

    def close_rooms(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for room in self._rooms.values():
            room.close()

    def _is_idle(self, room: Room) -> bool:
        return not room.in_use and room.last_used <= self.services.clock.now() - UNLOAD_AFTER_SECONDS

    async def _unload(self, room: Room) -> None:
        with suppress(Refused):
            await room.pause_if_deserted()
        code = room.state.code
        # Someone may have come back while the pause was being saved.
        if self._is_idle(room) and self._rooms.get(code) is room:
            self._rooms.pop(code).close()
            self.services.checkpoints.note_timer(code, 0, running=False)

    async def _load(self, code: str) -> Room:
        is_a_code = code.isascii() and len(code) == CODE_LENGTH
        stored = await self.services.store.run(select_room, code) if is_a_code else None
        if stored is None:
            raise Refused("no_room")
        try:
            saved = await open_saved_room(self.services, stored)
            drawings = Drawings(self.services, code)
            await drawings.load(saved.state)
            return Room(self.services, saved, drawings)
        except Refused:
            raise
        except Exception as error:
            # Only the error's type is logged, since its message could quote the room's secrets.
            log.error("room %s cannot be read and is left as it is: %s", code, type(error).__name__)
            raise Refused("room_unreadable") from None
