"""The decks that a server has: built in, given on the command line, or saved by a host."""

import asyncio
import hashlib
import secrets
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec import Struct
from msgspec.structs import replace

from codewort.clock import Clock
from codewort.decks.builtin import builtin_deck, builtin_names, is_for_learners
from codewort.decks.dealing import deal, without_headwords
from codewort.decks.deck import Deck
from codewort.rules.cards import Lang
from codewort.storage.card_sets import decode_card_set, decode_deck, encode_card_set
from codewort.storage.deck_rows import insert_deck, select_word_list, use_deck, use_decks
from codewort.storage.deck_space import DeckSpace
from codewort.storage.retention import KEEP_DECK
from codewort.storage.room_rows import select_card_set
from codewort.storage.store import Store
from codewort.table.messages import encode
from codewort.table.refusal import Refused
from codewort.table.terms.card_set import CardSet, Source, combine
from codewort.words.languages import language


class DeckInfo(Struct, frozen=True):
    key: str
    title: str
    lang: Lang
    terms: int
    builtin: bool
    kids: bool
    """Whether it is a built-in deck that suits children, as those for learners do too."""


class Combined(NamedTuple):
    id: str
    cards: CardSet
    body: bytes
    """The cards in their stored form."""


class _Taken(NamedTuple):
    key: str
    revision: int
    deck: Deck


class DeckLibrary:
    def __init__(self, store: Store, clock: Clock, space: DeckSpace, given: Sequence[Deck]) -> None:
        self._store = store
        self._clock = clock
        self._space = space
        self._given = {_key_of_file(deck): deck for deck in given}
        self._card_sets: WeakValueDictionary[str, CardSet] = WeakValueDictionary()

    def default_keys(self, lang: Lang) -> tuple[str, ...]:
        return tuple(self._given) or language(lang).first_decks()

    def public(self) -> list[DeckInfo]:
        """The decks that every room can see. A saved deck is only found by its key."""
        decks = self._given | {name: builtin_deck(name) for name in builtin_names()}
        return [_info(key, deck) for key, deck in decks.items()]

    async def deck(self, key: str, held: CardSet | None = None) -> Deck:
        """If the deck has been deleted, it is rebuilt from `held`, the cards of a room that uses it."""
        return (await self._take(key, held)).deck

    async def as_written(self, key: str) -> bytes | Deck:
        """The list that a deck was dealt from, in JSON, or the deck itself if it has no list."""
        return await self._store.run(select_word_list, key) or await self.deck(key)

    async def save(self, deck: Deck, address: str) -> DeckInfo:
        key = secrets.token_urlsafe(16)
        body = encode(deck)

        def save_deck(db: Connection) -> None:
            insert_deck(db, key, self._keep_until(), body)
            self._space.charge(db, key, address)

        await self._store.run(save_deck)
        return _info(key, deck)

    async def combine(self, keys: Sequence[str], held: CardSet | None = None) -> Combined:
        """The card set of these decks. Rooms with equal sets share one object in memory."""
        own = [await self._take(key, held) for key in keys if key not in builtin_names()]
        builtin = [builtin_deck(key) for key in keys if key in builtin_names()]
        id, cards, body = await asyncio.to_thread(self._combine, own, builtin)
        return Combined(id, self._card_sets.setdefault(id, cards), body)

    async def edited(self, keys: Sequence[str], cards: CardSet) -> Combined | None:
        """A room's new cards if one of its lists has been edited, and otherwise None."""
        if not cards.own:
            return None
        revisions = await self._store.run(use_decks, keys, self._keep_until())
        if revisions.items() <= {source.key: source.revision for source in cards.sources}.items():
            return None
        try:
            return await self.combine(keys, cards)
        except Refused:
            # A set from an earlier release does not say which cards came from a list that is now deleted.
            return None

    async def _take(self, key: str, held: CardSet | None) -> _Taken:
        if key in builtin_names():
            return _Taken(key, 0, builtin_deck(key))
        if key in self._given:
            return _Taken(key, 0, self._given[key])
        try:
            revision, body = await self._store.run(use_deck, key, self._keep_until())
        except Refused as refused:
            if refused.reason != "unknown_deck" or held is None:
                raise
            return await asyncio.to_thread(_rebuild, key, held)
        return _Taken(key, revision, await asyncio.to_thread(decode_deck, body))

    def _keep_until(self) -> float:
        return self._clock.date() + KEEP_DECK

    def _combine(self, own: list[_Taken], builtin: list[Deck]) -> tuple[str, CardSet, bytes]:
        sources = tuple(Source(key, revision, len(deck.terms)) for key, revision, deck in own)
        cards = replace(combine([taken.deck for taken in own], builtin), sources=sources)
        body = encode_card_set(cards)
        id = _digest(body)
        return id, self._card_sets.get(id) or cards.prepared(), body

    async def card_set(self, id: str) -> CardSet:
        if (cards := self._card_sets.get(id)) is None:
            body = await self._store.run(select_card_set, id)
            cards = await asyncio.to_thread(decode_card_set, body)
        return self._card_sets.setdefault(id, cards)


def _rebuild(key: str, held: CardSet) -> _Taken:
    """Rebuild a deck from a room's cards. They do not record its language, but nothing reads it here."""
    terms = [term for card in held.cards[: held.own] for term in card.terms]
    start = 0
    for source, title in zip(held.sources, held.titles, strict=False):
        if source.key == key:
            return _Taken(key, source.revision, Deck(title, "de", deal(terms[start : start + source.terms])))
        start += source.terms
    raise Refused("unknown_deck", key)


def _key_of_file(deck: Deck) -> str:
    """Rooms that the first release stored name the deck by this key, so headwords must not change it."""
    body = encode(replace(deck, cards=without_headwords(deck.cards)))
    return f"file-{_digest(body)[:8]}"


def _info(key: str, deck: Deck) -> DeckInfo:
    for_kids = key == language(deck.lang).kids_deck or is_for_learners(key)
    return DeckInfo(key, deck.title, deck.lang, len(deck.terms), key in builtin_names(), for_kids)


def _digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()
