"""The TOML form in which decks are written card by card."""

import tomllib
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from codewort.decks.deck import Deck
from codewort.decks.tidying import split_star, tidy, tidy_hint
from codewort.rules.cards import Card, Lang, Mode, Term
from codewort.words.headwords import headword_of

_Pair = Annotated[tuple[str, ...], Meta(max_length=2)]


class _WrittenCard(Struct, forbid_unknown_fields=True):
    draw: _Pair = ()
    explain: _Pair = ()
    mime: _Pair = ()


class _WrittenDeck(Struct, forbid_unknown_fields=True):
    title: str
    lang: Lang
    card: list[_WrittenCard]
    vocabulary: bool = False
    """Whether the terms are written as they are learnt, so that only their headwords are played."""


def parse_deck(text: str) -> Deck:
    """Raises ValueError for anything else than a deck, and RecursionError for endless nesting."""
    written = msgspec.convert(tomllib.loads(text), _WrittenDeck)
    cards = (_card(card, written) for card in written.card)
    return Deck(tidy(written.title), written.lang, tuple(card for card in cards if card.terms))


def _card(card: _WrittenCard, deck: _WrittenDeck) -> Card:
    pairs = {Mode.DRAW: card.draw, Mode.EXPLAIN: card.explain, Mode.MIME: card.mime}
    return Card(tuple(_term(written, mode, deck) for mode, pair in pairs.items() for written in pair))


def _term(written: str, mode: Mode, deck: _WrittenDeck) -> Term:
    term, _, hint = tidy(written).partition(" | ")
    starred, _, sum_of_parts = (side.strip() for side in term.partition("="))
    text, is_open = split_star(starred)
    parts = tuple(part.strip() for part in sum_of_parts.split("+") if part.strip())
    headword = headword_of(text, deck.lang) if deck.vocabulary else None
    return Term(text, mode, is_open, parts or (headword or text,), headword, tidy_hint(hint))
