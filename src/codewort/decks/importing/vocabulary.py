"""Typed vocabulary, where a comma may lead to a plural and a dash to a translation."""

import re
from collections.abc import Sequence

from codewort.decks.importing.headers import mode_named
from codewort.decks.limits import MAX_TERM_LENGTH, MAX_TERMS
from codewort.words.headwords import comma_groups

HELD_COMMA = "\x1e"
"""A placeholder for a comma that must not split its line, as in "Birne, -n". No line can contain it already,
since `splitlines` breaks at it."""

# A dash after a comma is a plural: "der Lehrer, - – teacher".
_BEFORE_TRANSLATION = re.compile(
    r"(?<=[^\s,]) +(?:[-–—=→:]|->|=>) +(?=\S)"
    r"|(?<=[^\s\d]): +(?=\S)"
    # These separate a word from its translation even without spaces. A colon needs a space, because of
    # "Lehrer:in".
    r"|(?<=[^\W\d]{2})(?:[=→]|->|=>) *(?=[^\W\d]{2})"
)
_LONGEST_PIECE = 4 * MAX_TERM_LENGTH
_MOST_COMMAS = 3 * MAX_TERMS


def with_commas_held(lines: Sequence[str]) -> Sequence[str]:
    """The lines, with `HELD_COMMA` in place of each comma between a word and its own forms."""
    # A text with more commas than any vocabulary list has will be refused anyway, so no time is spent on it.
    if sum(line.count(",") for line in lines) > _MOST_COMMAS:
        return lines
    return [_hold_commas(line) for line in lines]


def _hold_commas(line: str) -> str:
    # A CSV file has no space after its commas.
    if ", " not in line and ",-" not in line:
        return line
    if max(map(len, line.split(","))) > _LONGEST_PIECE:
        return line
    return ",".join(HELD_COMMA.join(group) for group in comma_groups(line))


def has_translations(lines: Sequence[str]) -> bool:
    """Whether most lines hold a word and its translation."""
    body = [line for line in lines if not line.startswith("#")]
    return 2 * sum(map(has_translation, body)) > len(body) > 1


def has_translation(line: str) -> bool:
    """Whether a line, seen by itself, holds a translation. "Zeichnen: Igel" names a mode instead."""
    return bool(_BEFORE_TRANSLATION.search(line.strip())) and not mode_named(line.partition(":")[0])


def with_tab(line: str) -> str:
    """The line with a tab between its two sides."""
    return _BEFORE_TRANSLATION.sub("\t", line.strip(), count=1)
