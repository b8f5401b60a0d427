"""Finds the deck that a command line names."""

import shlex
from pathlib import Path

from msgspec import Struct

from codewort.decks.builtin import builtin_deck, builtin_names
from codewort.decks.dealing import assign, deal, with_headwords
from codewort.decks.deck import Deck
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.reading import read_list_or_deck
from codewort.decks.limits import MAX_BYTES, MIN_TERMS
from codewort.rules.cards import Card, Lang, Term


class Inspection(Struct, frozen=True):
    """A deck that may be too short to play, its terms in the file's order, and warnings in English."""

    deck: Deck
    terms: list[Term]
    warnings: list[str]


def load_deck(name_or_path: str, lang: Lang = "de", column: str | None = None) -> Deck:
    """A built-in deck, a deck in TOML or a host's list, ready to play. `lang` is for a list."""
    deck = inspect_deck(name_or_path, lang, column).deck
    if len(deck.terms) < MIN_TERMS:
        raise ListError("too_few_terms", str(len(deck.terms)))
    return deck


def inspect_deck(name_or_path: str, lang: Lang = "de", column: str | None = None) -> Inspection:
    if name_or_path in builtin_names():
        deck = builtin_deck(name_or_path)
        return Inspection(deck, deck.terms, [])
    path = Path(name_or_path)
    data = _read(path)
    try:
        reading, written = read_list_or_deck(data, column)
    except ListError as error:
        if error.columns:
            error.args = (f"{error}; choose with {_choices(error)}",)
        raise
    if written:
        deck = _keeping(written, {entry.text for entry in reading.entries})
        return Inspection(deck, deck.terms, reading.messages)
    terms = assign(reading.entries, lang)
    return Inspection(Deck(path.stem, lang, deal(terms)), terms, reading.messages)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        names = ", ".join(builtin_names())
        raise ListError("cannot_open", f'"{path}" is neither a file nor a built-in deck ({names})') from error
    except OSError as error:
        raise ListError("cannot_open", f'cannot open "{path}": {error.strerror}') from error


def _choices(error: ListError) -> str:
    return " or ".join(
        f"--column {shlex.quote(column.key)} ({', '.join(column.samples)})" for column in error.columns
    )


def _keeping(deck: Deck, wanted: set[str]) -> Deck:
    """The deck with each wanted term on the first card that has it, and no others."""
    cards = []
    for card in deck.cards:
        terms = []
        for term in card.terms:
            if term.text in wanted:
                wanted.remove(term.text)
                terms.append(term)
        if terms:
            cards.append(Card(tuple(terms)))
    return Deck(deck.title, deck.lang, with_headwords(cards, deck.lang))
