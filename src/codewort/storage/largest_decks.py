"""What an operator sees and deletes of the saved decks. It works beside a running server."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from codewort.storage.deck_space import SIZES
from codewort.storage.migrations import FORMAT_VERSION, format_of
from codewort.storage.retention import KEEP_DECK
from codewort.storage.store import DATABASE, StoreUnavailable


class SavedDeck(NamedTuple):
    key: str
    size: int
    title: str | None
    last_used: float


def largest_first(folder: Path) -> list[SavedDeck]:
    with closing(_open(folder)) as db:
        rows = db.execute(f"{SIZES} ORDER BY size DESC")
        return [SavedDeck(key, size, title, keep_until - KEEP_DECK) for key, size, title, keep_until in rows]


def delete_decks(folder: Path, keys: Iterable[str]) -> None:
    with closing(_open(folder)) as db:
        db.execute("PRAGMA foreign_keys = ON")
        with db:
            db.executemany("DELETE FROM decks WHERE key = ?", [(key,) for key in keys])


def _open(folder: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{(folder / DATABASE).resolve().as_uri()}?mode=rw", uri=True)
    if format_of(db) != FORMAT_VERSION:
        db.close()
        raise StoreUnavailable(f"{folder} was written by another version of Codewort.")
    return db
