"""Side guesses are judged once their turn is over, in a change of their own that nothing waits for."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from codewort.rules.state import Outcome, PlayedTurn
from codewort.table.side_guesses.stored import Result, Score, SideGuess, SideGuesses
from codewort.table.state import RoomState
from codewort.table.terms.guest_words import written_by

SECONDS_TO_TAP = 2.0
"""A term is called out this long before the performer has tapped the verdict."""


def played_turn(state: RoomState) -> PlayedTurn | None:
    """The turn that the stored side guesses were made in, if it is the last finished one."""
    if state.game is None or not state.game.history or not state.side_guesses.guesses:
        return None
    last = state.game.history[-1]
    return last if last.round == state.side_guesses.round else None


def turn_to_judge(state: RoomState) -> PlayedTurn | None:
    return played_turn(state) if any(guess.result is None for guess in state.side_guesses.guesses) else None


def texts_to_judge(stored: SideGuesses) -> tuple[str, ...]:
    return (*(guess.text for guess in stored.guesses), *(line.text for line in stored.near_lines))


def judge(state: RoomState, turn: PlayedTurn, right_texts: Container[str], chance: Random) -> RoomState:
    stored = state.side_guesses
    guesses = [replace(guess, result=_result(guess, state, turn, right_texts)) for guess in stored.guesses]
    # The reveal shows the first few wrong ones, which should not always be those of the fastest typists.
    chance.shuffle(guesses)
    judged = SideGuesses(stored.round, tuple(guesses), scores=_scores(state, guesses))
    return replace(state, side_guesses=judged, version=state.version + 1)


def _result(guess: SideGuess, state: RoomState, turn: PlayedTurn, right_texts: Container[str]) -> Result:
    if guess.text not in right_texts:
        return "wrong"
    # Withholding the guess from the author instead would tell them that their term is being performed.
    if turn.term and turn.term.key in (word.term.key for word in written_by(state, guess.seat)):
        return "own"
    near_lines = state.side_guesses.near_lines
    was_typed = any(line.id < guess.next_line and line.text in right_texts for line in near_lines)
    came_out = turn.outcome in (Outcome.GUESSED, Outcome.FOUL)
    was_said = came_out and guess.seconds > turn.seconds - SECONDS_TO_TAP
    return "late" if was_typed or was_said else "right"


def _scores(state: RoomState, guesses: list[SideGuess]) -> tuple[Score, ...]:
    """Players who have left lose their score, so there are never more scores than seats."""
    before = {score.seat: score.right for score in state.side_guesses.scores}
    had_it = {guess.seat for guess in guesses if guess.result == "right"}
    scores = (Score(seat.id, seat.team, before.get(seat.id, 0) + (seat.id in had_it)) for seat in state.seats)
    return tuple(score for score in scores if score.right)
