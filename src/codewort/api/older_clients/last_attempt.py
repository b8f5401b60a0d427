"""Older clients know no phase `last_attempt`. To them it is `preparing`, with a flag and no roll."""

from msgspec.structs import asdict, replace

from codewort.rules import moves
from codewort.rules.offers import offer
from codewort.table.messages import Command
from codewort.table.views.own import OwnSeat
from codewort.table.views.view import View


def older_view(view: View) -> View | dict[str, object]:
    if view.game is None:
        return view
    game = asdict(view.game) | {"last_attempt": False}
    you = view.you
    if view.game.phase == "last_attempt":
        game |= {"phase": "preparing", "last_attempt": True}
        you = replace(you, seats=[_with_naming(view, seat) for seat in you.seats])
    return {"type": "view", **asdict(view), "game": game, "you": you}


def takes_added_offer(view: View, command: Command) -> bool:
    """Whether the command takes up the offer that `older_view` adds. It then asks for no change."""
    if not isinstance(command.action, moves.NamePerformer):
        return False
    seat = next((seat for seat in view.you.seats if seat.id == command.seat), None)
    return seat is not None and command.action.seat in _performers(view, seat)


def _with_naming(view: View, seat: OwnSeat) -> OwnSeat:
    """The client of 1.0.0 shows the button for an attempt only beside an offer to name a performer."""
    if performers := _performers(view, seat):
        return replace(seat, offers=[offer(moves.NamePerformer, performers), *seat.offers])
    return seat


def _performers(view: View, seat: OwnSeat) -> list[int]:
    """Nobody performs in a last attempt, so the only choice is the turn's performer, if it has one."""
    if view.game is None or offer(moves.WaiveAttempt) not in seat.offers:
        return []
    if view.game.turn.performer is not None:
        return [view.game.turn.performer]
    return [other.id for other in view.room.seats if other.team == seat.team]
