"""Whom a room is waiting for, whether they are there, and how to go on if they are not."""

from collections.abc import Container, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from codewort.rules import moves as m
from codewort.rules.offers import Offer, offer, open_offers
from codewort.rules.state import (
    Asking,
    Choosing,
    DrumRoll,
    Finished,
    LastAttempt,
    Preparing,
    Reveal,
)
from codewort.table import actions as a
from codewort.table.context import RoomContext
from codewort.table.state import RoomState, Seat


class Awaited(Struct, frozen=True):
    role: Literal["host", "team", "performer", "newcomer"]
    """A newcomer is awaited by a team that has too few players to go on."""
    team: int | None
    seats: tuple[int, ...]
    """Any one of them will do. A host may have none."""
    connected: bool


def awaited(state: RoomState, context: RoomContext) -> list[Awaited]:
    """Nobody while a timer moves the game on, and several teams while they choose their words."""
    game = state.game
    if game is None or isinstance(game.phase, Finished):
        return [_host(state, context)]
    seats = [seat for seat in state.seats if seat.id == game.turn.performer]
    performer = _players("performer", game.turn.team, seats, context)
    if game.paused:
        # After a restart the performer may play on, but so may the host.
        return [performer if game.paused == "restart" and performer.connected else _host(state, context)]
    match game.phase:
        case DrumRoll() | Reveal():
            return []
        case Choosing():
            undecided = [index for index, team in enumerate(game.teams) if team.code_word is None]
            return [_players("team", team, state.members(team), context) for team in undecided]
        case Asking(team):
            return [_players("team", team, state.members(team), context)]
        case LastAttempt():
            return [_players("team", game.turn.team, state.members(game.turn.team), context)]
        case Preparing() if not context.for_game(state).can_play(game.turn.team):
            return [Awaited("newcomer", game.turn.team, (), connected=False)]
    return [performer]


def ways_on(needed: Sequence[Awaited], connected: Container[int], offers: Iterable[Offer]) -> list[Offer]:
    """Those of a device's offers that get the room past the missing, given the connected seats."""
    missing = [each for each in needed if not each.connected]
    if not missing:
        return []
    roles = {each.role for each in missing}
    choices = {each.type: each.choices or () for each in offers}
    ways = [offer(a.TakeHost)]
    if "performer" in roles:
        candidates = choices.get(offer(m.NamePerformer).type, ())
        ways.append(offer(m.NamePerformer, (seat for seat in candidates if seat in connected)))
        ways.append(offer(m.Guessed, choices.get(offer(m.Guessed).type, ())))
        ways.append(offer(m.Missed))
    if "team" in roles:
        ways.append(offer(m.DealWord, (each.team for each in missing if each.team is not None)))
    if roles != {"host"}:
        ways.append(offer(m.Skip))
    if "newcomer" in roles:
        ways.append(offer(m.EndGame))
    return open_offers(way for way in ways if way.type in choices)


def _host(state: RoomState, context: RoomContext) -> Awaited:
    seats = tuple(seat.id for seat in state.seats_at(context.host))
    return Awaited("host", None, seats, context.host in context.present)


def _players(
    role: Literal["team", "performer"], team: int, seats: Sequence[Seat], context: RoomContext
) -> Awaited:
    connected = any(seat.device in context.present for seat in seats)
    return Awaited(role, team, tuple(seat.id for seat in seats), connected)
