"""A room's drawings: the current canvas, who may draw on it, and the drawings of earlier rounds."""

import logging

import msgspec

from codewort.rooms.canvas import Canvas, drawing_message
from codewort.rooms.services import Services
from codewort.storage.room_rows import select_ink
from codewort.table.messages import Ink
from codewort.table.offers import may_hand_in_ink
from codewort.table.refusal import Refused
from codewort.table.state import RoomState

log = logging.getLogger(__name__)


class Drawings:
    __slots__ = ("_code", "_pens", "_services", "canvas")

    def __init__(self, services: Services, code: str) -> None:
        self.canvas = Canvas(None)
        self._services = services
        self._code = code
        self._pens: dict[int, int] = {}
        """The device of each seat that may hand in ink."""

    async def load(self, state: RoomState) -> None:
        """Restore the stored drawing of the running round, or else of the last turn."""
        if (round := _last_round(state)) is None:
            return
        ink = await self._services.store.run(select_ink, self._code, round)
        try:
            self.canvas = Canvas(round, ink)
        except (ValueError, msgspec.DecodeError, Refused):
            log.error("the drawing of room %s cannot be read", self._code)
            self.canvas = Canvas(round)

    def follow(self, state: RoomState) -> None:
        """Call after each change of the room. A new round gets an empty canvas."""
        game = state.game
        if game and game.round and game.round.id != self.canvas.round:
            self.canvas = Canvas(game.round.id)
        elif self.canvas.round is not None and self.canvas.round < state.moment:
            self.canvas = Canvas(None)
        self._pens = {seat.id: seat.device for seat in state.seats if may_hand_in_ink(state, seat)}

    def add(self, device: int, ink: Ink) -> bytes | None:
        """The message to relay, or None for a repeat. The ink is saved with the next checkpoint."""
        if self._pens.get(ink.seat) != device or ink.round != self.canvas.round:
            raise Refused("not_allowed")
        message = self.canvas.add(ink)
        if message is not None:
            self._services.checkpoints.note_ink(self._code, self.canvas)
        return message

    async def message_of(self, round: int) -> bytes:
        """The `Drawing` message of any round of this game."""
        if round == self.canvas.round:
            return self.canvas.message()
        await self._services.checkpoints.write()
        ink = await self._services.store.run(select_ink, self._code, round)
        return drawing_message(round, ink)


def _last_round(state: RoomState) -> int | None:
    game = state.game
    if game is None:
        return None
    if game.round:
        return game.round.id
    return game.history[-1].round if game.history else None
