"""The view: all that a device is ever told of its room."""

from collections.abc import Callable
from functools import cache

from codewort.rules.views.game import GameView, game_view
from codewort.table.at_once import team_followed_by
from codewort.table.context import RoomContext
from codewort.table.hiding import as_shown
from codewort.table.messages import Message
from codewort.table.state import RoomState
from codewort.table.views.own import You, own_view
from codewort.table.views.room import RoomView, room_view


class View(Message, frozen=True):
    version: int
    room: RoomView
    game: GameView | None
    you: You


def viewer(state: RoomState, context: RoomContext) -> Callable[[int], View]:
    """A function from a device to its view. What all devices share is worked out once."""
    room = room_view(state, context)

    @cache
    def game_for(team: int | None) -> GameView | None:
        return game_view(as_shown(state.game, state), context.now, team) if state.game else None

    def view_for(device: int) -> View:
        game = game_for(team_followed_by(state, device))
        return View(state.version, room, game, own_view(state, context, room, device))

    return view_for
