"""Records the terms and code words that a host's rooms have had, so that fresh ones are dealt next."""

from collections.abc import Sequence
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple
from weakref import WeakValueDictionary

from codewort.clock import Clock
from codewort.rules.pile import Sighting, note
from codewort.storage.retention import KEEP_SEEN_TERM, MAX_SEEN_TERMS_PER_HOST, room_as_owner
from codewort.storage.store import Store
from codewort.table.state import RoomState


class SeenRow(NamedTuple):
    owner: str
    term: str
    spare: bool
    keep_until: float


class SeenTerms:
    """One owner's record. A room first saves new terms with its state, and then calls `note_saved`."""

    def __init__(self, owner: str, clock: Clock, stored: Sequence[tuple[str, bool]]) -> None:
        self.terms = dict(stored)
        self._owner = owner
        self._clock = clock
        self._unsaved: Sequence[Sighting] = ()

    def inherit(self, sightings: Sequence[Sighting]) -> None:
        """Take over what a pile of the first release has used up. It is stored with the next change."""
        note(self.terms, sightings)
        self._unsaved = sightings[-MAX_SEEN_TERMS_PER_HOST:]

    def rows(self, sightings: Sequence[Sighting]) -> list[SeenRow]:
        keep_until = self._clock.date() + KEEP_SEEN_TERM
        unsaved = (*self._unsaved, *sightings)
        return [SeenRow(self._owner, each.key, each.spare, keep_until) for each in unsaved]

    def note_saved(self, sightings: Sequence[Sighting]) -> None:
        self._unsaved = ()
        note(self.terms, sightings)
        surplus = max(len(self.terms) - MAX_SEEN_TERMS_PER_HOST, 0)
        for key in list(islice(self.terms, surplus)):
            del self.terms[key]


class SeenByOwners:
    """The rooms of one owner share one record, also while several are open."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._in_use: WeakValueDictionary[str, SeenTerms] = WeakValueDictionary()

    async def of(self, state: RoomState) -> SeenTerms:
        if state.owner is None:
            return await self._load(room_as_owner(state.code))
        seen = self._in_use.get(state.owner) or await self._load(state.owner)
        return self._in_use.setdefault(state.owner, seen)

    async def _load(self, owner: str) -> SeenTerms:
        return SeenTerms(owner, self._clock, await self._store.run(_select_seen_terms, owner))


def insert_seen_terms(db: Connection, rows: Sequence[SeenRow]) -> None:
    db.executemany("INSERT OR REPLACE INTO seen_terms VALUES (NULL, ?, ?, ?, ?)", rows)


def _select_seen_terms(db: Connection, owner: str) -> list[tuple[str, bool]]:
    """The most recently seen terms, in the order in which they were seen."""
    rows = db.execute(
        "SELECT term, spare FROM seen_terms WHERE owner = ? ORDER BY id DESC LIMIT ?",
        (owner, MAX_SEEN_TERMS_PER_HOST),
    )
    return [(term, bool(spare)) for term, spare in rows][::-1]
