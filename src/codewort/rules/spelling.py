"""The letters of each language of terms. The client is given this table, and spells by it too."""

from collections.abc import Mapping
from functools import cached_property
from string import ascii_uppercase
from typing import get_args

from msgspec import Struct

from codewort.rules.cards import Lang

# Removing accents would give the wrong result for these letters, or none.
_SPECIAL_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}


class Spelling(Struct, frozen=True, dict=True, eq=False):
    alphabet: str
    """The letters that a code word may hold and a team can ask."""
    written_out: Mapping[str, str]
    """Small letters and what is written for them. Any other letter loses its accent, and ß becomes SS."""

    @cached_property
    def table(self) -> dict[int, str]:
        return {ord(letter): written for letter, written in self.written_out.items()}


AS_PRINTED = Spelling("ABCDEFGHIJKLMNOPRSTUVWZ", {"ä": "ae", "ö": "oe", "ü": "ue", **_SPECIAL_LETTERS})
"""The printed game's spelling, which has no Q, X or Y and writes umlauts out."""
ALL_LETTERS = Spelling(ascii_uppercase, {**_SPECIAL_LETTERS, "ð": "d", "þ": "th", "ŋ": "n", "ə": "e"})
"""As in a crossword: pingüino has eight letters, and Ñ is N. Many everyday words need Q, X or Y."""


_SPELLINGS: dict[Lang, Spelling] = {
    "de": AS_PRINTED,
    "en": AS_PRINTED,
    "fr": ALL_LETTERS,
    "es": ALL_LETTERS,
    "other": ALL_LETTERS,
}


def spelling(lang: Lang) -> Spelling:
    if lang not in _SPELLINGS:
        raise ValueError(f"unknown language {lang!r}: choose one of {', '.join(get_args(Lang))}")
    return _SPELLINGS[lang]


def alphabet(lang: Lang) -> str:
    return spelling(lang).alphabet
