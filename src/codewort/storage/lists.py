"""The lists that hosts own. Each has a deck under the same key.

Anyone who knows a key can play its deck. To find, change or delete a list takes its owner's secret, of which
this module sees only the hash."""

import secrets
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Raw, Struct
from msgspec.json import Decoder

from codewort.clock import Clock
from codewort.decks.deck import Entry
from codewort.decks.importing.backup import SavedList
from codewort.decks.word_list import unique_title
from codewort.rules.cards import Lang
from codewort.storage.deck_rows import insert_deck
from codewort.storage.deck_space import DeckSpace
from codewort.storage.retention import DAY, KEEP_DECK
from codewort.storage.store import Store
from codewort.table.messages import encode
from codewort.table.refusal import Refused

MAX_LISTS_PER_HOST = 200
MAX_BYTES_PER_HOST = 20 * 1024 * 1024

_INFO = "SELECT key, title, lang, terms, changed, revision FROM lists WHERE owner = ?"
_ENTRIES = Decoder(tuple[Entry, ...])


class ListInfo(Struct, frozen=True):
    key: str
    title: str
    lang: Lang
    terms: int
    changed: float
    """In seconds since 1970."""
    revision: int


class ListRow(NamedTuple):
    title: str
    lang: Lang
    terms: int
    digest: str
    """A hash of the list as it was sent, so that a list that is sent twice is saved once."""
    written: bytes
    cards: bytes


class Sender(NamedTuple):
    owner: str
    address: str


class HostLists:
    def __init__(self, store: Store, clock: Clock, space: DeckSpace) -> None:
        self._store = store
        self._clock = clock
        self._space = space

    async def of(self, owner: str) -> list[ListInfo]:
        """The owner's lists, newest first. This renews them all, so that a rarely played one stays too."""
        keep_until = self._clock.date() + KEEP_DECK

        def select_lists(db: Connection) -> list[ListInfo]:
            db.execute(
                "UPDATE decks SET keep_until = ?"
                " WHERE keep_until < ? AND key IN (SELECT key FROM lists WHERE owner = ?)",
                (keep_until, keep_until - DAY, owner),
            )
            return [
                ListInfo(*row) for row in db.execute(f"{_INFO} ORDER BY changed DESC, rowid DESC", (owner,))
            ]

        return await self._store.run(select_lists)

    async def open(self, owner: str, key: str) -> tuple[ListInfo, bytes]:
        """The list's details, and its entries as they were written, in JSON."""

        def select_list(db: Connection) -> tuple[ListInfo, bytes]:
            info = _owned(db, owner, key)
            (written,) = db.execute("SELECT written FROM lists WHERE key = ?", (key,)).fetchone()
            return info, bytes(written)

        return await self._store.run(select_list)

    async def all_as_written(self, owner: str) -> list[SavedList]:
        """The owner's lists with their entries, oldest first."""
        return await self._store.run(_select_written, owner)

    async def add_missing(self, sender: Sender, rows: Sequence[ListRow]) -> list[ListInfo]:
        """Add the lists that the host does not have yet. If one of them is refused, none is added."""

        def insert_lists(db: Connection) -> list[ListInfo]:
            missing = _missing(rows, _select_written(db, sender.owner))
            return [self._write(db, sender, secrets.token_urlsafe(16), 0, row) for row in missing]

        return await self._store.run(insert_lists)

    async def add(self, sender: Sender, row: ListRow, once: bool = True) -> ListInfo:
        """With `once`, a list that the host has already is not saved again."""

        def insert_list(db: Connection) -> ListInfo:
            same = db.execute(f"{_INFO} AND digest = ?", (sender.owner, row.digest)).fetchone()
            if once and same:
                return ListInfo(*same)
            return self._write(db, sender, secrets.token_urlsafe(16), 0, row)

        return await self._store.run(insert_list)

    async def change(self, sender: Sender, key: str, revision: int, row: ListRow) -> ListInfo:
        """`revision` is the one that was edited, so that two devices do not overwrite each other."""

        def update_list(db: Connection) -> ListInfo:
            stored = _owned(db, sender.owner, key)
            if db.execute("SELECT 1 FROM lists WHERE key = ? AND digest = ?", (key, row.digest)).fetchone():
                return stored
            if stored.revision != revision:
                raise Refused("too_late")
            db.execute("DELETE FROM decks WHERE key = ?", (key,))
            return self._write(db, sender, key, revision + 1, row)

        return await self._store.run(update_list)

    async def delete(self, owner: str, key: str) -> None:
        def delete_list(db: Connection) -> None:
            _owned(db, owner, key)
            db.execute("DELETE FROM decks WHERE key = ?", (key,))

        await self._store.run(delete_list)

    def _write(self, db: Connection, sender: Sender, key: str, revision: int, row: ListRow) -> ListInfo:
        owner = sender.owner
        date = self._clock.date()
        # The name is settled in the transaction, or lists that are saved at once could all take the same.
        taken = {title for (title,) in db.execute("SELECT title FROM lists WHERE owner = ?", (owner,))}
        title = unique_title(row.title, taken)
        deck = encode({"title": title, "lang": row.lang, "cards": Raw(row.cards)})
        insert_deck(db, key, date + KEEP_DECK, deck)
        db.execute(
            "INSERT INTO lists VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (key, owner, title, row.lang, row.terms, date, revision, row.digest, row.written),
        )
        lists, size = db.execute(
            "SELECT count(*), total(length(body) + length(written)) FROM lists JOIN decks USING (key)"
            " WHERE owner = ?",
            (owner,),
        ).fetchone()
        require_space(lists, size)
        self._space.charge(db, key, sender.address)
        return _owned(db, owner, key)


def require_space(lists: int, size: int) -> None:
    if lists > MAX_LISTS_PER_HOST or size > MAX_BYTES_PER_HOST:
        raise Refused("too_many_lists")


def _select_written(db: Connection, owner: str) -> list[SavedList]:
    rows = db.execute(
        "SELECT title, lang, written FROM lists WHERE owner = ? ORDER BY changed, rowid", (owner,)
    )
    return [SavedList(title, lang, Raw(written)) for title, lang, written in rows]


def _missing(rows: Sequence[ListRow], owned: Sequence[SavedList]) -> list[ListRow]:
    """A list is known by its language and entries, since it may have been renamed or given a number.

    Each owned list stands for only one row, so that a list and its copy both come back."""
    # The entries are encoded again, because a later release may have given them more fields.
    unmatched = {one.title: (one.lang, encode(_ENTRIES.decode(one.entries))) for one in owned}
    without_namesake = []
    for row in rows:
        if unmatched.get(row.title) == (row.lang, row.written):
            del unmatched[row.title]
        else:
            without_namesake.append(row)

    renamed = list(unmatched.values())
    missing = []
    for row in without_namesake:
        if (row.lang, row.written) in renamed:
            renamed.remove((row.lang, row.written))
        else:
            missing.append(row)
    return missing


def _owned(db: Connection, owner: str, key: str) -> ListInfo:
    """Another host's list is refused like one that does not exist."""
    if (row := db.execute(f"{_INFO} AND key = ?", (owner, key)).fetchone()) is None:
        raise Refused("unknown_deck", key)
    return ListInfo(*row)
