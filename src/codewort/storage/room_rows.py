"""The SQL for rooms, their card sets and their drawings."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection, IntegrityError
from typing import NamedTuple

from codewort.storage.rivalries import AddedCounts, add_counts
from codewort.storage.seen import SeenRow, insert_seen_terms
from codewort.table.refusal import Refused


class RoomRow(NamedTuple):
    code: str
    revision: int
    keep_until: float
    cards: str
    state: bytes


class RoomChange(NamedTuple):
    """All that one change of a room writes."""

    row: RoomRow
    new_cards: bytes | None
    keeps_ink_of: range | None
    """If given, the drawings of all other rounds are deleted."""
    seen: Sequence[SeenRow]
    rivalry: AddedCounts


class StoredRoom(NamedTuple):
    revision: int
    cards: str
    state: bytes
    running_at: float | None
    """The server's clock at the last checkpoint, which may be of a slightly older revision."""


def insert_room(db: Connection, row: RoomRow, cards: bytes, most_rooms: int) -> bool:
    """False when the code is taken."""
    if db.execute("SELECT count(*) FROM rooms").fetchone()[0] >= most_rooms:
        raise Refused("server_full")
    db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (row.cards, cards))
    return db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)", row).rowcount == 1


def update_room(
    db: Connection, change: RoomChange, most_card_bytes: int, inherited_clocks: Mapping[str, int]
) -> None:
    """Fails unless the new revision directly follows the stored one."""
    row = change.row
    updated = db.execute(
        "UPDATE rooms SET revision = :revision, keep_until = :keep_until, cards = :cards, state = :state"
        " WHERE code = :code AND revision = :revision - 1",
        row._asdict(),
    )
    if updated.rowcount != 1:
        raise IntegrityError(f"room {row.code} is not at revision {row.revision - 1}")
    # A reading of an earlier server's clock says nothing about the times in this snapshot.
    if (inherited := inherited_clocks.get(row.code)) is not None:
        db.execute("DELETE FROM clocks WHERE code = ? AND revision = ?", (row.code, inherited))
    if change.new_cards is not None:
        db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (row.cards, change.new_cards))
        if db.execute("SELECT total(length(body)) FROM card_sets").fetchone()[0] > most_card_bytes:
            raise Refused("server_full")
    if (kept := change.keeps_ink_of) is not None:
        db.execute(
            "DELETE FROM ink WHERE code = ? AND (round < ? OR round >= ?)", (row.code, kept.start, kept.stop)
        )
    insert_seen_terms(db, change.seen)
    add_counts(db, change.rivalry)


def select_room(db: Connection, code: str) -> StoredRoom | None:
    row = db.execute(
        "SELECT rooms.revision, cards, CAST(state AS BLOB), clocks.seen FROM rooms"
        " LEFT JOIN clocks USING (code) WHERE code = ?",
        (code,),
    ).fetchone()
    return None if row is None else StoredRoom(*row)


def select_card_set(db: Connection, id: str) -> bytes:
    rows = db.execute("SELECT CAST(body AS BLOB) FROM card_sets WHERE id = ?", (id,))
    return b"".join(body for (body,) in rows)


def select_ink(db: Connection, code: str, round: int) -> bytes:
    rows = db.execute(
        "SELECT CAST(body AS BLOB) FROM ink WHERE code = ? AND round = ? ORDER BY rowid", (code, round)
    )
    return b"".join(body for (body,) in rows)
