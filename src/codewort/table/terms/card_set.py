"""The cards of one room. A stored room keeps its own, so that editing a deck never disturbs a game."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, cycle
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from codewort.decks.dealing import deal
from codewort.decks.deck import Deck
from codewort.rules.cards import Card, Lang, Mode, Stock
from codewort.rules.letters import WORD_LENGTH, CodeWordError, parse_code_word
from codewort.rules.spelling import Spelling, spelling


class Source(Struct, frozen=True):
    """Which revision of a host's deck a card set was made from, and how many terms it had."""

    key: str
    revision: int
    terms: int


class CardSet(Struct, frozen=True, weakref=True, dict=True):
    titles: tuple[str, ...]
    cards: tuple[Card, ...]
    modes: tuple[Mode, ...]
    own: int
    """How many of the cards come from the host's own lists. They stand first in `cards`."""
    sources: tuple[Source, ...] = ()
    """The decks that the host's own cards came from, in order. It is empty in sets stored by older releases.
    """

    @cached_property
    def stock(self) -> Stock:
        return Stock(self.cards[self.own :], self._lists())

    def _lists(self) -> list[list[Card]]:
        """The host's own cards, list by list. With no sources they count as one list."""
        starts = set(accumulate(source.terms for source in self.sources))
        lists: list[list[Card]] = []
        terms_before = 0
        for card in self.cards[: self.own]:
            if not lists or terms_before in starts:
                lists.append([])
            lists[-1].append(card)
            terms_before += len(card.terms)
        return lists

    def code_words(self, lang: Lang) -> tuple[str, ...]:
        """Those of the host's own terms that can be code words, spelled as the rules write them."""
        return self._code_words[spelling(lang)]

    @cached_property
    def _code_words(self) -> dict[Spelling, tuple[str, ...]]:
        """Rooms of different languages can share a set, so it has its words ready in each spelling."""
        texts = [term.played_as for card in self.cards[: self.own] for term in card.terms]
        languages = {spelling(lang): lang for lang in get_args(Lang)}
        return {each: _code_words_among(texts, lang) for each, lang in languages.items()}

    @cached_property
    def is_for_learners(self) -> bool:
        """Whether a learner's deck or a host's course list is among the cards. Only those have hints."""
        return any(term.hint for card in self.cards for term in card.terms)

    def prepared(self) -> "CardSet":
        """Fills the cached properties now. They read every card, which would be too slow during a command."""
        _ = self.stock, self._without_mime.stock, self._code_words, self.is_for_learners
        return self

    def in_play(self, mime: bool) -> "CardSet":
        """The cards to play with. With miming off, the host's terms for miming are drawn or explained
        instead."""
        return self if mime else self._without_mime

    @cached_property
    def _without_mime(self) -> "CardSet":
        cards = (*_recast_mime(self.cards[: self.own]), *self.cards[self.own :])
        modes = tuple(mode for mode in _modes_of(cards) if mode is not Mode.MIME)
        return CardSet(self.titles, cards, modes, self.own, self.sources)

    def __repr__(self) -> str:
        return f"<CardSet of {len(self.cards)}>"


def _code_words_among(texts: Sequence[str], lang: Lang) -> tuple[str, ...]:
    words = []
    for text in texts:
        # Spelling is slow, and changes the length only of words with umlauts and the like.
        if len(text) == WORD_LENGTH or (len(text) < WORD_LENGTH and not text.isascii()):
            with suppress(CodeWordError):
                words.append(parse_code_word(text, lang))
    return tuple(dict.fromkeys(words))


def combine(own: Sequence[Deck], builtin: Sequence[Deck]) -> CardSet:
    # Each of a host's cards is split into one card for each mode. Otherwise a roll would use up all six terms
    # of a card to show two of them, and a short list would soon run out.
    split = [Card(t) for deck in own for card in deck.cards for mode in Mode if (t := card.terms_for(mode))]
    cards = (*split, *(card for deck in builtin for card in deck.cards))
    titles = tuple(deck.title for deck in (*own, *builtin))
    return CardSet(titles, cards, _modes_of(cards), len(split))


def cards_to_print(own: Sequence[Deck], builtin: Sequence[Deck], mime: bool) -> tuple[Card, ...]:
    """Whole cards with the terms that a room of these decks plays."""
    if mime:
        return tuple(card for deck in (*own, *builtin) for card in deck.cards)
    own_terms = [term for card in combine(own, []).in_play(mime).cards for term in card.terms]
    builtin_cards = (
        Card(tuple(term for term in card.terms if term.mode is not Mode.MIME))
        for deck in builtin
        for card in deck.cards
    )
    return (*deal(own_terms), *builtin_cards)


def _recast_mime(cards: Sequence[Card]) -> list[Card]:
    """Shares out the cards for miming among the other modes. Each card holds terms of one mode only."""
    others = [mode for mode in _modes_of(cards) if mode is not Mode.MIME]
    modes = cycle(others or (Mode.DRAW, Mode.EXPLAIN))
    return [_in_mode(card, next(modes)) if card.terms_for(Mode.MIME) else card for card in cards]


def _in_mode(card: Card, mode: Mode) -> Card:
    return Card(tuple(replace(term, mode=mode) for term in card.terms))


def _modes_of(cards: Sequence[Card]) -> tuple[Mode, ...]:
    present = {term.mode for card in cards for term in card.terms}
    return tuple(mode for mode in Mode if mode in present)
