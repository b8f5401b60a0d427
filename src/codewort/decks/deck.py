"""A deck, built in or a host's own."""

from msgspec import Struct

from codewort.rules.cards import Card, Lang, Term


class Deck(Struct, frozen=True):
    title: str
    lang: Lang
    cards: tuple[Card, ...]

    @property
    def terms(self) -> list[Term]:
        return [term for card in self.cards for term in card.terms]
