"""What a room stores: the side guesses of one round, and a score for each player."""

from typing import Literal

from msgspec import Struct

from codewort.rules.state import Line, Secret

Result = Literal["right", "wrong", "late", "own"]
"""A right guess does not count if it is `late`, or if the term is the player's `own` from the lobby."""


class SideGuess(Secret, frozen=True):
    seat: int
    text: str
    seconds: float
    """How long the hourglass had run."""
    next_line: int
    """Its author could read every typed line with a lower id."""
    result: Result | None = None
    """None until the turn is over and the guess has been judged."""


class Score(Struct, frozen=True):
    seat: int
    team: int
    right: int


class SideGuesses(Secret, frozen=True, omit_defaults=True):
    round: int | None = None
    guesses: tuple[SideGuess, ...] = ()
    near_lines: tuple[Line, ...] = ()
    """The typed guesses that may have shown the term. The game forgets them when the turn is over."""
    scores: tuple[Score, ...] = ()
    """For the whole game."""

    def guess_of(self, seat: int) -> SideGuess | None:
        return next((guess for guess in self.guesses if guess.seat == seat), None)
