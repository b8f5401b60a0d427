"""The formats of the database, each as the step that leads to it from the one before.

A step that has been released is never changed. A new database takes all steps, so it has the same tables as
one that has been upgraded."""

import sqlite3

_TO_FORMAT_1 = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, revision INTEGER NOT NULL, keep_until REAL NOT NULL, cards TEXT NOT NULL,
    state BLOB NOT NULL
);
CREATE TABLE card_sets (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE clocks (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, revision INTEGER NOT NULL, seen REAL NOT NULL
);
CREATE TABLE ink (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, round INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE INDEX ink_by_round ON ink (code, round);
CREATE TABLE decks (key TEXT PRIMARY KEY, keep_until REAL NOT NULL, body BLOB NOT NULL);
"""

# Rooms' snapshots gain fields too. They need no step, since defaults fill them in. But the number of the
# format must rise, or an older server would open them and silently drop those fields.
_TO_FORMAT_2 = """
CREATE TABLE lists (
    key TEXT PRIMARY KEY REFERENCES decks ON DELETE CASCADE, owner TEXT NOT NULL, title TEXT NOT NULL,
    lang TEXT NOT NULL, terms INTEGER NOT NULL, changed REAL NOT NULL, revision INTEGER NOT NULL,
    digest TEXT NOT NULL, written BLOB NOT NULL
);
CREATE INDEX lists_by_owner ON lists (owner);
CREATE TABLE seen_terms (
    id INTEGER PRIMARY KEY, owner TEXT NOT NULL, term TEXT NOT NULL, spare INTEGER NOT NULL,
    keep_until REAL NOT NULL, UNIQUE (owner, term)
);
CREATE INDEX seen_terms_by_age ON seen_terms (keep_until);
"""

_TO_FORMAT_3 = """
CREATE TABLE rivalries (
    owner TEXT NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL, keep_until REAL NOT NULL,
    PRIMARY KEY (owner, name)
);
"""

STEPS = (_TO_FORMAT_1, _TO_FORMAT_2, _TO_FORMAT_3)
FORMAT_VERSION = len(STEPS)


def format_of(database: sqlite3.Connection) -> int:
    """0 for a new database."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return int(version)


def migrate(database: sqlite3.Connection) -> None:
    """Take the missing steps. Each is one transaction, so a crash never leaves half a step."""
    for done in range(format_of(database), len(STEPS)):
        with database:
            database.executescript(f"BEGIN; {STEPS[done]} PRAGMA user_version = {done + 1};")
