"""What devices are told of side guesses. Before the reveal, a guess is known to its author alone."""

from msgspec import Struct

from codewort.rules.state import Reveal
from codewort.table.authority import shows_wrong_side_guesses
from codewort.table.recap.awards import most_holders
from codewort.table.side_guesses.judging import played_turn
from codewort.table.side_guesses.stored import Result, SideGuess
from codewort.table.state import RoomState, Seat

WRONG_GUESSES_SHOWN = 3
LEAST_RIGHT_FOR_AWARD = 2


class WrongGuessView(Struct, frozen=True):
    seat: int
    text: str


class SideGuessesView(Struct, frozen=True):
    right: list[int]
    """The seats that had the term, the fastest first."""
    wrong: list[WrongGuessView]


class OwnSideGuess(Struct, frozen=True):
    text: str
    result: Result | None
    """None before the reveal."""


class BestSideGuesser(Struct, frozen=True):
    seat: int
    team: int
    right: int


def revealed_side_guesses(state: RoomState) -> SideGuessesView | None:
    if not _are_revealed(state):
        return None
    seated = {seat.id for seat in state.seats}
    guesses = [guess for guess in state.side_guesses.guesses if guess.seat in seated]
    right = sorted((guess for guess in guesses if guess.result == "right"), key=lambda guess: guess.seconds)
    wrong = _wrong_ones(guesses) if shows_wrong_side_guesses(state) else []
    return SideGuessesView([guess.seat for guess in right], wrong)


def own_side_guess(state: RoomState, seat: Seat) -> OwnSideGuess | None:
    stored = state.side_guesses
    guess = stored.guess_of(seat.id)
    if guess is None or state.game is None or not state.is_alone(seat):
        return None
    if _are_revealed(state):
        return OwnSideGuess(guess.text, guess.result)
    is_running = any(round.id == stored.round for round in state.game.rounds)
    return OwnSideGuess(guess.text, None) if is_running else None


def best_side_guessers(state: RoomState) -> list[BestSideGuesser]:
    """Of the last finished game. All who tie get the award, unless they are too many."""
    seated = {seat.id for seat in state.seats}
    finished = state.last_finished
    scores = [score for score in finished.side_scores if score.seat in seated] if finished else []
    most = max((score.right for score in scores), default=0)
    best = [BestSideGuesser(score.seat, score.team, most) for score in scores if score.right == most]
    return best if most >= LEAST_RIGHT_FOR_AWARD and len(best) <= most_holders(len(seated)) else []


def _are_revealed(state: RoomState) -> bool:
    if state.game is None or not isinstance(state.game.phase, Reveal) or played_turn(state) is None:
        return False
    return all(guess.result for guess in state.side_guesses.guesses)


def _wrong_ones(guesses: list[SideGuess]) -> list[WrongGuessView]:
    different = {guess.text.casefold(): guess for guess in guesses if guess.result == "wrong"}
    return [WrongGuessView(guess.seat, guess.text) for guess in different.values()][:WRONG_GUESSES_SHOWN]
