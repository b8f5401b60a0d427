"""The data about a deck that the Typst template reads."""

import re

from msgspec import Struct

from codewort.decks.deck import Deck
from codewort.printing.breaks import Halves, halve
from codewort.rules.cards import Card, Mode, ScreenLang, Term
from codewort.rules.letters import WORD_LENGTH
from codewort.rules.spelling import alphabet

_TITLE_LENGTH = 60


class PrintedTerm(Struct, frozen=True):
    text: str
    open: bool
    free: bool
    halves: Halves | None
    headword: tuple[int, int]
    """Where the headword starts and ends in the text, in the bytes that Typst counts."""


class Contents(Struct, frozen=True, rename="kebab"):
    title: str
    lang: ScreenLang
    """The language of the rules and all other texts."""
    modes: list[Mode]
    """The modes that have terms. Only these go on the die."""
    gaps: bool
    """Whether some card has no term for a mode that the die can show."""
    notes: bool
    """Whether some term is more than its headword."""
    free: bool
    """Whether the performer chooses the mode of some term."""
    cards: list[dict[Mode, list[PrintedTerm]]]
    alphabet: str
    word_length: int = WORD_LENGTH


def contents_of(deck: Deck, texts: ScreenLang = "de") -> Contents:
    """A German or English deck gets texts in its own language, and any other those of `texts`."""
    used = {term.mode for term in deck.terms}
    if not used:
        raise ValueError("a deck with no terms cannot be printed")
    modes = [mode for mode in Mode if mode in used]
    return Contents(
        title=_shortened(_one_line(deck.title)),
        lang=deck.lang if deck.lang in ("de", "en") else texts,
        alphabet=alphabet(deck.lang),
        modes=modes,
        gaps=any(not card.terms_for(mode) for card in deck.cards for mode in modes),
        notes=any(term.played_as != term.text for term in deck.terms),
        free=any(term.free for term in deck.terms),
        cards=[_printed_card(card, modes) for card in deck.cards],
    )


def _printed_card(card: Card, modes: list[Mode]) -> dict[Mode, list[PrintedTerm]]:
    return {mode: [_printed_term(term) for term in card.terms_for(mode)] for mode in modes}


def _printed_term(term: Term) -> PrintedTerm:
    text = _one_line(term.text)
    headword = _one_line(term.played_as)
    found = re.search(rf"(?<!\w){re.escape(headword)}", text, re.IGNORECASE) if headword != text else None
    if found:
        start, end = found.span()
    else:
        text = text if headword == text else f"{text} = {headword}"
        start = len(text) - len(headword)
        end = len(text)
    return PrintedTerm(
        text, term.open, term.free, halve(text), (len(text[:start].encode()), len(text[:end].encode()))
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _shortened(title: str) -> str:
    return title if len(title) <= _TITLE_LENGTH else title[: _TITLE_LENGTH - 1] + "…"
