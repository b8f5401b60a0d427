"""The view: all that a device is ever told of its room."""

from collections.abc import Callable

from codewort.rules.views import GameView, public_view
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
    game = public_view(as_shown(state.game, state), context.now) if state.game else None
    room = room_view(state, context)
    return lambda device: View(state.version, room, game, own_view(state, context, room, device))
