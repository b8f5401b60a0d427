"""The names of players who have left, kept for as long as a game or its recap mentions them."""

from msgspec.structs import replace

from codewort.rules.state import Game
from codewort.table.authority import keeps_old_names
from codewort.table.state import FormerSeat, RoomState


def remember_leavers(before: RoomState, after: RoomState) -> RoomState:
    if not keeps_old_names(after):
        return replace(after, former_seats=())
    seated = {seat.id for seat in after.seats}
    leavers = [FormerSeat(seat.id, seat.name) for seat in before.seats if seat.id not in seated]
    named = {seat for game in after.games_on_show for seat in _named_seats(game)}
    kept = tuple(seat for seat in (*after.former_seats, *leavers) if seat.id in named)
    return replace(after, former_seats=kept)


def _named_seats(game: Game) -> set[int | None]:
    named = {performance.performer for performance in game.performances}
    for turn in game.history:
        named |= {turn.performer, turn.partner}
    for round in game.rounds:
        named |= {round.partner, *(line.seat for line in round.lines)}
    return named
