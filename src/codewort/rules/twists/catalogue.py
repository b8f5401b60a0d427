"""All twists, as data. The rest of the game knows their few mechanisms, and none of them by name."""

from typing import Literal

from msgspec import Struct

from codewort.rules.cards import Mode

TwistName = Literal[
    "blind",
    "one_line",
    "fading",
    "mirror",
    "fat_pen",
    "other_hand",
    "single_words",
    "questions",
    "few_words",
    "singing",
    "slow_motion",
    "one_hand",
    "statue",
    "lightning",
]
Need = Literal["canvas", "voice", "hourglass"]


class PenRule(Struct, frozen=True):
    """What a twist does to the canvas."""

    hidden: bool = False
    """Whoever draws does not see the drawing."""
    fades: bool = False
    mirrored: bool = False
    one_line: bool = False
    """A new line may begin only when the last has been undone."""
    least_width: int = 0


class ClueRule(Struct, frozen=True):
    """What a twist asks of a typed explanation."""

    words_per_line: int | None = None
    words_in_all: int | None = None
    only_questions: bool = False


class Twist(Struct, frozen=True):
    modes: tuple[Mode, ...]
    hard: bool = False
    """Children are spared it."""
    needs: Need | None = None
    pen: PenRule | None = None
    clues: ClueRule = ClueRule()
    terms: int = 1
    """How many terms a performer can play under one hourglass."""


_DRAW, _EXPLAIN, _MIME = (Mode.DRAW,), (Mode.EXPLAIN,), (Mode.MIME,)

TWISTS: dict[TwistName, Twist] = {
    "blind": Twist(_DRAW, pen=PenRule(hidden=True)),
    "one_line": Twist(_DRAW, hard=True, pen=PenRule(one_line=True)),
    "fading": Twist(_DRAW, hard=True, needs="canvas", pen=PenRule(fades=True)),
    "mirror": Twist(_DRAW, needs="canvas", pen=PenRule(mirrored=True)),
    "fat_pen": Twist(_DRAW, needs="canvas", pen=PenRule(least_width=70)),
    "other_hand": Twist(_DRAW),
    "single_words": Twist(_EXPLAIN, clues=ClueRule(words_per_line=1)),
    "questions": Twist(_EXPLAIN, hard=True, clues=ClueRule(only_questions=True)),
    "few_words": Twist(_EXPLAIN, hard=True, clues=ClueRule(words_in_all=7)),
    "singing": Twist(_EXPLAIN, needs="voice"),
    "slow_motion": Twist(_MIME),
    "one_hand": Twist(_MIME),
    "statue": Twist(_MIME, hard=True),
    "lightning": Twist(tuple(Mode), hard=True, needs="hourglass", terms=3),
}
