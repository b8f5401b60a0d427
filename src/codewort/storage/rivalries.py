"""Stores what the computer remembers of each host: the games won and lost, and how much it has said."""

from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple
from weakref import WeakValueDictionary

from codewort.storage.retention import room_as_owner
from codewort.storage.store import Store
from codewort.table.rivalry import Counts
from codewort.table.state import RoomState


class AddedCounts(NamedTuple):
    owner: str
    counts: Counts
    keep_until: float


class Rivalries:
    """The rooms of one owner share their counts, also while several are open."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_use: WeakValueDictionary[str, Counts] = WeakValueDictionary()

    async def of(self, state: RoomState) -> Counts:
        """A room first saves what it adds with its state, and then adds it here."""
        stored = await self._store.run(_select_counts, owner_of(state))
        return self._in_use.setdefault(state.owner, stored) if state.owner else stored


def owner_of(state: RoomState) -> str:
    return state.owner or room_as_owner(state.code)


def add_counts(db: Connection, added: AddedCounts) -> None:
    """All of an owner's counts are kept equally long, or old losses would expire before new wins."""
    if not added.counts:
        return
    db.executemany(
        "INSERT INTO rivalries VALUES (?, ?, ?, 0)"
        " ON CONFLICT (owner, name) DO UPDATE SET count = count + excluded.count",
        [(added.owner, name, count) for name, count in added.counts.items()],
    )
    db.execute("UPDATE rivalries SET keep_until = ? WHERE owner = ?", (added.keep_until, added.owner))


def _select_counts(db: Connection, owner: str) -> Counts:
    return Counter(dict(db.execute("SELECT name, count FROM rivalries WHERE owner = ?", (owner,))))
