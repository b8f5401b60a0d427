"""Terms and cards."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice
from typing import Literal

from msgspec import Struct

Lang = Literal["de", "en", "fr", "es", "other"]
"""The language of terms and code words. "other" is any further language in Latin letters."""
ScreenLang = Literal["de", "en"]
"""The language of the interface and of the printed game's texts."""


class Mode(StrEnum):
    DRAW = "draw"
    EXPLAIN = "explain"
    MIME = "mime"


# Terms and cards are hidden from the garbage collector. A room can hold 160,000 terms, and the whole server
# would stand still while the collector looked through them.
class Term(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    mode: Mode
    open: bool
    parts: tuple[str, ...]
    headword: str | None = None
    """The part of a host's term that is played: Birne for "die Birne, -n". None if the whole text is, as for
    a built-in term."""
    hint: str | None = None
    """What the term means, such as the other side of a vocabulary list. It is as secret as the term."""
    free: bool = False
    """Its performer chooses how to perform it. Until then, `mode` only says which roll brings it up."""

    @property
    def played_as(self) -> str:
        """The text that has to be guessed, must not be given away, and earns the letters."""
        return self.headword or self.text

    @property
    def key(self) -> str:
        """The same for all terms that have the same answer, whatever their deck or mode."""
        return self.played_as.casefold()


class Card(Struct, frozen=True, gc=False):
    """Two terms for each mode. A card made from a host's list may hold fewer."""

    terms: tuple[Term, ...]

    def terms_for(self, mode: Mode) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if term.mode is mode)


class Stock:
    """The cards that can be drawn, by the modes that they have terms for."""

    def __init__(self, builtin: Sequence[Card], lists: Sequence[Sequence[Card]] = ()) -> None:
        self.builtin = _by_mode(builtin)
        self.lists = [_by_mode(cards) for cards in lists]
        self.free_modes = {term.mode for card in chain(*lists) for term in card.terms if term.free}
        """The modes whose roll can bring up a free term."""

    def cards(self, mode: Mode) -> Iterator[Card]:
        return chain(*(cards[mode] for cards in self.lists), self.builtin[mode])

    def terms(self, mode: Mode) -> Iterator[Term]:
        return (term for card in self.cards(mode) for term in card.terms_for(mode))

    def has_terms(self, mode: Mode, needed: int) -> bool:
        """It stops counting at `needed`, since a deck can be very large."""
        return len(list(islice(self.terms(mode), needed))) == needed


def _by_mode(cards: Sequence[Card]) -> dict[Mode, list[Card]]:
    return {mode: [card for card in cards if card.terms_for(mode)] for mode in Mode}


class GuestWord(Struct, frozen=True):
    """A term that a player has added in the lobby. It takes whichever mode is rolled."""

    id: int
    author: int
    term: Term
    in_class: bool
    """It was written in a classroom, so its author knew that a teacher would read it."""
    struck: bool = False

    def __repr__(self) -> str:
        return f"<GuestWord {self.id}>"
