"""Who may lock in a side guess, and until when."""

from msgspec.structs import replace

from codewort.rules.play.roles import guessing_teams
from codewort.rules.state import Game, Performing, Round
from codewort.rules.twists import lightning
from codewort.table.refusal import Refused
from codewort.table.side_guesses.stored import SideGuess, SideGuesses
from codewort.table.state import RoomState, Seat


def may_lock_in(state: RoomState, seat: Seat) -> bool:
    game = state.game
    if game is None or not state.settings.play_along or (round := _open_round(game)) is None:
        return False
    is_watching = not game.knows_term(seat.id) and seat.team not in guessing_teams(game, game.turn)
    return is_watching and state.is_alone(seat) and _guesses_in(state, round).guess_of(seat.id) is None


def lock_in(state: RoomState, seat: Seat, text: str, now: float) -> RoomState:
    """The guess is not judged yet, since the time that this takes would tell its author the result."""
    if not (text := " ".join(text.split())):
        raise Refused("empty_text")
    game = state.game
    assert game is not None and game.hourglass is not None
    [round] = game.rounds
    guess = SideGuess(seat.id, text, game.hourglass.elapsed(now), round.next_line)
    before = _guesses_in(state, round)
    seated = {each.id for each in state.seats}
    guesses = (*(each for each in before.guesses if each.seat in seated), guess)
    near_lines = tuple(line for line in round.lines if line.near)
    return replace(state, side_guesses=replace(before, guesses=guesses, near_lines=near_lines))


def _open_round(game: Game) -> Round | None:
    """The round that takes side guesses now."""
    if game.at_once or game.paused or not isinstance(step := game.turn.step, Performing):
        return None
    # The terms of a lightning round come too fast for that.
    if lightning.is_on(game):
        return None
    # A round has its seconds from its first verdict on. Taking that back does not make the term unsaid.
    had_verdict = step.round.seconds > 0
    # In an open round every team guesses aloud, unless its own player has given the term away.
    if had_verdict or step.round.term.open or game.is_time_up(game.turn):
        return None
    return step.round


def _guesses_in(state: RoomState, round: Round) -> SideGuesses:
    stored = state.side_guesses
    return stored if stored.round == round.id else SideGuesses(round.id, scores=stored.scores)
