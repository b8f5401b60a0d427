"""A room's drawings: which canvases are up, who may draw on them, and who is shown them.

A canvas stands on an easel. A game that is taken in turns has one easel, which every device shows. When all
teams play at once, each has its own, and only a device with no seat shows them all.
"""

import logging

import msgspec

from codewort.rooms.canvas import Canvas, drawing_message
from codewort.rooms.services import Services
from codewort.rules.state import Game
from codewort.rules.twists.state import LapTwist
from codewort.storage.room_rows import select_ink
from codewort.table.at_once import team_followed_by
from codewort.table.messages import Ink
from codewort.table.offers import round_to_hand_ink_in_for
from codewort.table.refusal import Refused
from codewort.table.state import RoomState

log = logging.getLogger(__name__)


class Drawings:
    __slots__ = ("_canvases", "_code", "_easel_shown", "_pens", "_services", "_twist")

    def __init__(self, services: Services, code: str) -> None:
        self._services = services
        self._code = code
        self._canvases: dict[int, Canvas] = {}
        """By easel."""
        self._pens: dict[tuple[int, int, int], int] = {}
        """The easel for each device, seat and round that may hand in ink."""
        self._easel_shown: dict[int, int] = {}
        """By device, for those that show only one of several."""
        self._twist: LapTwist | None = None

    async def load(self, state: RoomState) -> None:
        """Put up the stored drawings of the running rounds, or else those of the last turn."""
        if (game := state.game) is None:
            return
        last = {
            _easel_of(game, played.team): played.round
            for played in game.last_turn
            if played.round is not None
        }
        for easel, round in (last | _running_rounds(game)).items():
            ink = await self._services.store.run(select_ink, self._code, round)
            try:
                self._canvases[easel] = Canvas(round, ink)
            except (ValueError, msgspec.DecodeError, Refused):
                log.error("a drawing of room %s cannot be read", self._code)
                self._canvases[easel] = Canvas(round)

    def follow(self, state: RoomState) -> list[int]:
        """Keep up with a new state. Returns the devices that now show other easels than before."""
        game = state.game
        canvases = {easel: each for easel, each in self._canvases.items() if each.round >= state.moment}
        for easel, round in _running_rounds(game).items() if game else ():
            if easel not in canvases or canvases[easel].round != round:
                canvases[easel] = Canvas(round)
        self._canvases = canvases
        self._twist = game.twist if game else None
        self._pens = {
            (seat.device, seat.id, drawn): _easel_of(game, seat.team)
            for seat in state.seats
            if game and (drawn := round_to_hand_ink_in_for(state, seat)) is not None
        }
        before = self._easel_shown
        teams = {seat.device: team_followed_by(state, seat.device) for seat in state.seats}
        self._easel_shown = shown = {device: team for device, team in teams.items() if team is not None}
        return [
            device for device in {*before, *shown} if canvases and before.get(device) != shown.get(device)
        ]

    def add(self, device: int, ink: Ink) -> tuple[int, bytes | None]:
        """Returns the easel, and the message to relay unless the ink is a repeat. It is saved with the next
        checkpoint."""
        easel = self._pens.get((device, ink.seat, ink.round))
        if easel is None:
            raise Refused("not_allowed")
        canvas = self._canvases[easel]
        message = canvas.add(ink, self._twist)
        if message is not None:
            self._services.checkpoints.note_ink(self._code, canvas)
        return easel, message

    def shows(self, device: int, easel: int) -> bool:
        return self._easel_shown.get(device, easel) == easel

    def messages_for(self, device: int) -> list[bytes]:
        """A `Drawing` message for each canvas that a device shows, or an empty one if there is none."""
        shown = [canvas.message() for easel, canvas in self._canvases.items() if self.shows(device, easel)]
        return shown or [drawing_message(None, b"")]

    async def message_of(self, round: int) -> bytes:
        """The `Drawing` message of any round of this game."""
        for canvas in self._canvases.values():
            if canvas.round == round:
                return canvas.message()
        await self._services.checkpoints.write()
        ink = await self._services.store.run(select_ink, self._code, round)
        return drawing_message(round, ink)


def _easel_of(game: Game, team: int) -> int:
    return team if game.at_once else 0


def _running_rounds(game: Game) -> dict[int, int]:
    """By easel."""
    return {
        _easel_of(game, each.team): each.round_id for each in game.performances if each.round_id is not None
    }
