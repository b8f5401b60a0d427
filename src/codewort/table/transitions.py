"""A command's effect on a room's state. Pure: the caller saves the result and tells the devices."""

from typing import assert_never

from msgspec.structs import replace

from codewort.rules import engine, moves
from codewort.rules.offers import require
from codewort.rules.rejection import Rejected
from codewort.rules.state import Finished, Game
from codewort.table import actions as a
from codewort.table import game_proposal, hiding, lobby, proposals
from codewort.table.authority import bar_to_sitting
from codewort.table.context import RoomContext
from codewort.table.limits import CHAT_LINES_KEPT
from codewort.table.messages import Command
from codewort.table.notices import with_notices
from codewort.table.offers import device_offers, seat_offers
from codewort.table.refusal import Refused
from codewort.table.seats import lineup, seating
from codewort.table.seats.former_seats import remember_leavers
from codewort.table.side_guesses.locking import lock_in
from codewort.table.state import ChatLine, RoomState, Seat
from codewort.table.terms import guest_words

RECENT_COMMANDS = 8


def authorise(state: RoomState, device: int, command: Command, context: RoomContext) -> Seat | None:
    """The seat that acts, if any. Raises `Refused` unless the command is on offer."""
    action = command.action
    # Whoever asks for a seat just as a game starts or ends still wants one, and harms nobody.
    if command.era not in (None, state.era) and not isinstance(action, a.Sit | a.Claim):
        raise Refused("other_game")
    # `sit` is not offered then, but whoever sends it all the same is told the cause.
    if isinstance(action, a.Sit) and (bar := bar_to_sitting(state, device, context.host, context.present)):
        raise bar
    seat = next((seat for seat in state.seats_at(device) if seat.id == command.seat), None)
    if seat is None and command.seat is not None:
        raise Refused("not_your_seat")
    held_up_by_pause = False
    if state.game and _needs_moment(action):
        if command.moment is None:
            raise Refused("malformed", "this action needs the `moment` of the view it was made in")
        if not state.game.is_current(command.moment, seat.team if seat else None):
            raise Refused("too_late")
        held_up_by_pause = state.game.paused is not None
    try:
        require(
            action,
            seat_offers(state, seat, context) if seat else device_offers(state, device, context),
        )
    except Rejected as rejection:
        raise Refused(rejection.reason, "paused" if held_up_by_pause else "") from None
    return seat


def perform(
    state: RoomState, device: int, seat: Seat | None, command: Command, context: RoomContext
) -> RoomState:
    """Carry out a command that `authorise` has passed."""
    action = command.action
    if isinstance(action, a.RoomAction):
        changed = _room_action(state, device, seat, action, context)
        if changed.game and changed.seats != state.seats:
            changed = _carried_on(changed, context)
        changed = remember_leavers(state, game_proposal.follow(changed))
    else:
        assert state.game is not None
        try:
            game = engine.apply(state.game, seat.player if seat else None, action, context.for_game(state))
        except Rejected as rejection:
            raise Refused(rejection.reason, rejection.detail) from None
        changed = _with_game(state, game)
    sender = changed.device(device)
    changed = changed.with_device(replace(sender, recent=(*sender.recent, command.id)[-RECENT_COMMANDS:]))
    return (
        changed if is_private(command) else _published(state, changed, device, isinstance(action, a.Decline))
    )


def recover(state: RoomState, device: int, present: frozenset[int]) -> RoomState:
    return _published(state, seating.recover(state, device, present), device)


def tick(state: RoomState, context: RoomContext) -> RoomState:
    """Let the game's timer run out if it is due. Otherwise the very same state comes back."""
    changed = _carried_on(state, context)
    return state if changed is state else replace(changed, version=state.version + 1)


def restore(state: RoomState, away_since: float, now: float) -> RoomState:
    """Carry on after the server has been away."""
    assert state.game is not None
    return replace(state, game=engine.restore(state.game, away_since, now), version=state.version + 1)


def pause(state: RoomState, context: RoomContext) -> RoomState:
    """As if the host had asked for it."""
    assert state.game is not None
    game = engine.apply(state.game, None, moves.Pause(), context.for_game(state))
    return replace(state, game=game, version=state.version + 1)


def is_private(command: Command) -> bool:
    return isinstance(command.action, a.Say | a.ProposeWord | a.LockInGuess | moves.RackMove)


def audience_of(state: RoomState, seat: Seat | None, command: Command) -> set[int] | None:
    """The only devices that learn of a private command. None for a public one."""
    if seat is None or not is_private(command):
        return None
    if isinstance(command.action, a.LockInGuess):
        return {seat.device}
    return {member.device for member in state.members(seat.team)}


def _needs_moment(action: moves.Action) -> bool:
    return isinstance(action, a.LockInGuess) or not isinstance(action, a.RoomAction | moves.Timeless)


def _published(before: RoomState, after: RoomState, sender: int, declines: bool = False) -> RoomState:
    return with_notices(before, replace(after, version=before.version + 1), sender, declines)


def _carried_on(state: RoomState, context: RoomContext) -> RoomState:
    if state.game is None or (game := engine.tick(state.game, context.for_game(state))) is state.game:
        return state
    return _with_game(state, game)


def _with_game(state: RoomState, game: Game) -> RoomState:
    winners = game.phase.winners if isinstance(game.phase, Finished) else ()
    # A game that is ended with all teams level has no winner for the tally.
    if len(winners) == len(game.teams):
        winners = ()
    if game.computer:
        return replace(state, game=game, wins_with_computer=_counted(state.wins_with_computer, winners))
    return replace(state, game=game, wins=_counted(state.wins, winners))


def _counted(wins: tuple[int, ...], winners: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(count + (team in winners) for team, count in enumerate(wins))


def _room_action(
    state: RoomState, device: int, seat: Seat | None, action: a.RoomAction, context: RoomContext
) -> RoomState:
    match action:
        case a.Sit():
            return seating.sit(state, device, action, context)
        case a.Claim():
            return seating.claim(state, device, state.seat(action.seat))
        case a.Admit():
            request = next(request for request in state.requests if request.id == action.request)
            return seating.admit(state, request, state.device(device))
        case a.Decline():
            return replace(state, requests=tuple(r for r in state.requests if r.id != action.request))
        case a.ChangeTeam():
            return seating.change_team(state, state.seat(action.seat), action.team, picked=True)
        case a.Rename():
            return seating.rename(state, device, state.seat(action.seat), action.name)
        case a.SetPerforming():
            return state.with_seat(replace(state.seat(action.seat), performs=action.performs))
        case a.SetChild():
            return state.with_seat(replace(state.seat(action.seat), child=action.child))
        case a.Remove():
            return seating.remove(state, device, state.seat(action.seat))
        case a.Say():
            assert seat is not None
            return _say(state, seat, action.text)
        case a.AddWord():
            assert seat is not None
            return guest_words.add(state, seat, action.text)
        case a.WithdrawWord():
            return guest_words.withdraw(state, action.word)
        case a.StrikeWord():
            return guest_words.strike(state, action.word, action.struck)
        case a.HideText():
            return hiding.hide_text(state, action.text)
        case a.HideDrawing():
            return hiding.hide_drawing(state, action.round)
        case a.ProposeWord():
            assert seat is not None
            return proposals.propose(state, seat, action.text)
        case a.LockInGuess():
            assert seat is not None
            return lock_in(state, seat, action.text, context.now)
        case a.Configure():
            return lobby.configure(state, action, context.chance)
        case a.AllowChat():
            return replace(state, settings=replace(state.settings, chat=action.allowed))
        case a.ShuffleTeams():
            return lineup.shuffle_teams(state, context.chance).without_wins()
        case a.Start():
            return lobby.start(state, context)
        case a.ToLobby():
            return lobby.to_lobby(state, context.present)
        case a.Lock():
            return replace(state, locked=action.locked)
        case a.HandOn():
            return seating.hand_on(state, device, state.seat(action.seat))
        case a.TakeHost():
            return replace(state, host=device, deputy=None)
        case _:
            assert_never(action)


def _say(state: RoomState, seat: Seat, text: str) -> RoomState:
    if not (text := " ".join(text.split())):
        raise Refused("empty_text")
    ours = [*(line for line in state.chat if line.team == seat.team), ChatLine(seat.team, seat.name, text)]
    theirs = [line for line in state.chat if line.team != seat.team]
    return replace(state, chat=(*theirs, *ours[-CHAT_LINES_KEPT:]))
