"""What is stored of the computer, and how strongly it plays at each level."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from codewort.rules.computer.remark import Remark
from codewort.rules.house import HouseRules
from codewort.rules.sheet import Sheet

Level = Literal["easy", "normal", "hard"]

PLAYERS_TEAM = 0
COMPUTER_TEAM = 1


class Study(Struct, frozen=True):
    """What the dictionary makes of a sheet."""

    fitting: int
    """How many words fit."""
    letters: str
    """The letters whose answer would rule some of them out, the most telling first."""
    word: str | None
    """The word to name, once no letter tells any more: the only one left, or one of several anagrams."""


Studying = Callable[[Sheet, bool], Study]
"""It takes a sheet and whether answers give positions. The computer decides by nothing else."""


class Computer(Struct, frozen=True):
    level: Level
    fitting: int | None = None
    """How many words fit its sheet, from the first turn on."""
    naming: bool = False
    """It is about to name a word, so the players have a last attempt."""
    remark: Remark | None = None
    """The room sets it, since it depends on the host's earlier games."""


class Strength(Struct, frozen=True):
    beat: int
    """It gets an extra question after this many terms, whether they were guessed or not."""
    positions: bool = False
    """It is told where a letter stands, and not just how often."""
    passes_over: int = 0
    """How many of the most telling letters it overlooks."""

    def letter_to_ask(self, study: Study) -> str | None:
        return study.letters[min(self.passes_over, len(study.letters) - 1)] if study.letters else None


def strength_of(level: Level, rules: HouseRules) -> Strength:
    return _STRENGTHS[rules.letters_per_term, rules.positions][level]


# The key is how many letters a term earns the players, and whether their answers give positions.
# docs/pace.md shows how often players win against each of these.
_STRENGTHS: dict[tuple[int, bool], dict[Level, Strength]] = {
    (2, True): {"easy": Strength(5), "normal": Strength(2), "hard": Strength(3, positions=True)},
    (2, False): {"easy": Strength(8), "normal": Strength(3), "hard": Strength(2)},
    (1, True): {
        "easy": Strength(8, passes_over=11),
        "normal": Strength(10, passes_over=2),
        "hard": Strength(5),
    },
    (1, False): {
        "easy": Strength(12, passes_over=11),
        "normal": Strength(10, passes_over=4),
        "hard": Strength(8),
    },
}
