"""A deck of cards, and the entries of a host's list from which one is dealt."""

from msgspec import Struct

from codewort.rules.cards import Card, Lang, Mode, Term


class Entry(Struct, frozen=True):
    """A term as a host gives it. Dealing fills in whatever the host has not set."""

    text: str
    mode: Mode | None = None
    open: bool = False
    headword: str | None = None
    """Set only if the host has replaced the headword that `headword_of` finds."""
    dealt: Mode | None = None
    """The mode that the term was dealt while the host reviewed the list. It is kept unless `mode` is set."""
    hint: str | None = None
    free: bool = False
    """Unless `mode` is set, the performer chooses how to perform the term."""


class Deck(Struct, frozen=True):
    title: str
    lang: Lang
    cards: tuple[Card, ...]

    @property
    def terms(self) -> list[Term]:
        return [term for card in self.cards for term in card.terms]
