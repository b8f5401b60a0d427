"""Whom a room is waiting for, whether they are there, and how to go on if they are not."""

from collections.abc import Container, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from codewort.rules import moves as m
from codewort.rules.offers import Offer, offer, open_offers
from codewort.rules.play.roles import can_perform
from codewort.rules.state import (
    Asking,
    Choosing,
    Done,
    DrumRoll,
    Finished,
    Game,
    LastAttempt,
    Performance,
    Playing,
    Preparing,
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
    """The list is empty while a timer moves the game on. It is longer when several teams act at once."""
    game = state.game
    if game is None or isinstance(game.phase, Finished):
        return [_host(state, context)]
    if game.paused:
        # After a restart a performer may play on, but so may the host.
        performers = [_performer(state, performance, context) for performance in game.performances]
        there = [each for each in performers if each.connected and game.paused == "restart"]
        return there or [_host(state, context)]
    match game.phase:
        case Choosing():
            return [
                _team(state, index, context) for index, team in enumerate(game.teams) if not team.code_word
            ]
        case Asking() as asking:
            return [_team(state, team, context) for team in asking.teams]
        case LastAttempt():
            return [_team(state, each.team, context) for each in game.performances if not each.waiting]
        case Preparing() | Playing():
            return _performers(state, game, context)
    return []


def _performers(state: RoomState, game: Game, context: RoomContext) -> list[Awaited]:
    performances = game.performances
    if isinstance(game.phase, Preparing):
        game_context = context.for_game(state)
        performances = tuple(each for each in performances if can_perform(game, each.team, game_context))
        if not performances:
            return [Awaited("newcomer", game.performances[0].team, (), connected=False)]
    busy = [each for each in performances if not (each.waiting or isinstance(each.step, DrumRoll | Done))]
    return [_performer(state, performance, context) for performance in busy]


def ways_past_absent(
    needed: Sequence[Awaited], connected: Container[int], offers: Iterable[Offer]
) -> list[Offer]:
    """Those of a device's offers that let the room go on without the awaited players who are not there."""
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


def _team(state: RoomState, team: int, context: RoomContext) -> Awaited:
    return _players("team", team, state.members(team), context)


def _performer(state: RoomState, performance: Performance, context: RoomContext) -> Awaited:
    seats = [seat for seat in state.seats if seat.id == performance.performer]
    return _players("performer", performance.team, seats, context)


def _players(
    role: Literal["team", "performer"], team: int, seats: Sequence[Seat], context: RoomContext
) -> Awaited:
    connected = any(seat.device in context.present for seat in seats)
    return Awaited(role, team, tuple(seat.id for seat in seats), connected)
