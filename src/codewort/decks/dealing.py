"""Gives a host's terms their modes, stars, headwords and parts, and deals them onto cards."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, zip_longest

from msgspec.structs import replace

from codewort.decks.deck import Entry
from codewort.rules.cards import Card, Lang, Mode, Term
from codewort.words.headwords import headword_of
from codewort.words.text import has_word

# Every fourth pair of terms gets stars, as many as this cycle says. That stars one term in six, and half of
# the starred terms share their pair with another. The pairs go through the three modes in turn, so the twos
# are placed to fall on a different mode each.
_STARS_A_PAIR = (1, 1, 2, 1, 2, 1, 2, 1, 1)
_BETWEEN_PARTS = re.compile(r"[\s\-‐‑–—]+")


def assign(entries: Sequence[Entry], lang: Lang = "de") -> list[Term]:
    """The entries as terms, in the same order, with a mode, star, headword and parts for each."""
    modes = _modes(entries)
    stars = {index for index, entry in enumerate(entries) if entry.open}
    # A list with no stars gets some, unless the host has reviewed it: they may have removed the stars on
    # purpose.
    if not stars and not any(entry.dealt for entry in entries):
        stars = _stars(modes)
    headwords = [entry.headword or headword_of(entry.text, lang) for entry in entries]
    return [
        Term(
            text=entry.text,
            mode=modes[index],
            open=index in stars,
            parts=_parts(headwords[index]),
            headword=headwords[index],
            hint=entry.hint,
            free=entry.free and not entry.mode,
        )
        for index, entry in enumerate(entries)
    ]


def with_headwords(cards: Sequence[Card], lang: Lang = "de") -> tuple[Card, ...]:
    """Adds a headword to each term that lacks one, for cards that `assign` did not make."""
    return tuple(Card(tuple(_with_headword(term, lang) for term in card.terms)) for card in cards)


def _with_headword(term: Term, lang: Lang) -> Term:
    if term.headword is not None:
        return term
    headword = headword_of(term.text, lang)
    keeps_parts = headword == term.text or term.parts not in (_parts(term.text), (term.text,))
    return replace(term, headword=headword, parts=term.parts if keeps_parts else _parts(headword))


def without_headwords(cards: Sequence[Card]) -> tuple[Card, ...]:
    """A host's cards as release 1.0.0 dealt them, before there were headwords, hints and free terms."""
    return tuple(Card(tuple(map(_without_headword, card.terms))) for card in cards)


def _without_headword(term: Term) -> Term:
    parts_follow_headword = term.played_as != term.text and term.parts == _parts(term.played_as)
    return Term(term.text, term.mode, term.open, _parts(term.text) if parts_follow_headword else term.parts)


def deal(terms: Sequence[Term]) -> tuple[Card, ...]:
    modes = [term.mode for term in terms]
    return tuple(
        Card(tuple(terms[index] for pair in pairs if pair for index in pair))
        for pairs in zip_longest(*(_pairs(modes, mode) for mode in Mode))
    )


def _modes(entries: Sequence[Entry]) -> list[Mode]:
    settled = [entry.mode or entry.dealt for entry in entries]
    counts = Counter(settled)

    def rarest() -> Mode:
        mode = min(Mode, key=counts.__getitem__)
        counts[mode] += 1
        return mode

    return [mode or rarest() for mode in settled]


def _pairs(modes: Sequence[Mode], mode: Mode) -> list[list[int]]:
    """The indices of a mode's terms, in the pairs that will share a card."""
    places = [index for index, other in enumerate(modes) if other == mode]
    return [places[start : start + 2] for start in range(0, len(places), 2)]


def _stars(modes: Sequence[Mode]) -> set[int]:
    pairs = sorted(pair for mode in Mode for pair in _pairs(modes, mode))
    return {index for pair, stars in zip(pairs[1::4], cycle(_STARS_A_PAIR)) for index in pair[-stars:]}


def _parts(text: str) -> tuple[str, ...]:
    words = (word.strip(',;:.!?"„“”()') for word in _BETWEEN_PARTS.split(text))
    return tuple(filter(has_word, words))
