"""The SQL for saved decks."""

from collections.abc import Iterable
from sqlite3 import Connection

from msgspec import Raw

from codewort.storage.retention import DAY
from codewort.table.messages import encode
from codewort.table.refusal import Refused

_REVISION = "SELECT coalesce(revision, 0) FROM decks LEFT JOIN lists USING (key) WHERE key = ?"


def insert_deck(db: Connection, key: str, keep_until: float, body: bytes) -> None:
    db.execute("INSERT INTO decks VALUES (?, ?, ?)", (key, keep_until, body))


def use_decks(db: Connection, keys: Iterable[str], keep_until: float) -> dict[str, int]:
    """Keep these decks for longer, and give the revision of each that exists."""
    revisions = {}
    for key in keys:
        # An update rewrites the whole row, deck included, so it is done at most once a day.
        db.execute(
            "UPDATE decks SET keep_until = ? WHERE key = ? AND keep_until < ?",
            (keep_until, key, keep_until - DAY),
        )
        if row := db.execute(_REVISION, (key,)).fetchone():
            revisions[key] = row[0]
    return revisions


def use_deck(db: Connection, key: str, keep_until: float) -> tuple[int, bytes]:
    """The deck's revision, and the deck in JSON."""
    revisions = use_decks(db, [key], keep_until)
    if key not in revisions:
        raise Refused("unknown_deck", key)
    (body,) = db.execute("SELECT body FROM decks WHERE key = ?", (key,)).fetchone()
    return revisions[key], bytes(body)


def select_word_list(db: Connection, key: str) -> bytes | None:
    """The list that a deck was dealt from, in JSON. None if the deck has no list."""
    row = db.execute("SELECT title, lang, written FROM lists WHERE key = ?", (key,)).fetchone()
    if row is None:
        return None
    title, lang, written = row
    return encode({"title": title, "lang": lang, "entries": Raw(written)})
