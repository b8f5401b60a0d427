"""Encodes and decodes stored card sets. The largest take seconds, so call these functions in a thread.

No other thread runs during a call of the JSON library, so it is given one card at a time."""

from collections.abc import Sequence

from msgspec import Raw, Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from codewort.decks.dealing import with_headwords
from codewort.decks.deck import Deck
from codewort.rules.cards import Card, Mode
from codewort.table.messages import encode
from codewort.table.terms.card_set import CardSet, Source


class _Stored(Struct):
    titles: tuple[str, ...]
    cards: Sequence[Raw]
    modes: tuple[Mode, ...]
    own: int
    sources: tuple[Source, ...] = ()


_STORED = Decoder(_Stored)
_CARD = Decoder(Card)
_DECK = Decoder(Deck)


def encode_card_set(cards: CardSet) -> bytes:
    encoded = [Raw(encode(card)) for card in cards.cards]
    return encode(_Stored(cards.titles, encoded, cards.modes, cards.own, cards.sources))


def decode_card_set(body: bytes) -> CardSet:
    """Also adds the headwords, which release 1.0.0 did not store with a host's terms."""
    stored = _STORED.decode(body)
    cards = [_CARD.decode(card) for card in stored.cards]
    cards[: stored.own] = with_headwords(cards[: stored.own])
    return CardSet(stored.titles, tuple(cards), stored.modes, stored.own, stored.sources).prepared()


def decode_deck(body: bytes) -> Deck:
    deck = _DECK.decode(body)
    return replace(deck, cards=with_headwords(deck.cards))
