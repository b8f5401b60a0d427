"""Bounds the disk space of drawings. The oldest are deleted, so that drawing itself is never refused."""

import sqlite3

# Freeing a tenth at a time keeps a full server from measuring all its drawings at every checkpoint.
_SHARE_KEPT = 0.9
_NEWEST_FIRST = (
    "SELECT code, round, sum(length(body)) FROM ink {where} GROUP BY code, round ORDER BY max(rowid) DESC"
)


class DrawingSpace:
    def __init__(self, room_bytes: int, server_bytes: int) -> None:
        self._room_bytes = room_bytes
        self._server_bytes = server_bytes
        self._used_at_most: int | None = None

    def begin_drawing(self, database: sqlite3.Connection, code: str) -> None:
        """Call before the first ink of a round is stored."""
        drawings = database.execute(_NEWEST_FIRST.format(where="WHERE code = ?"), (code,)).fetchall()
        _keep(database, drawings, self._room_bytes)

    def make_room(self, database: sqlite3.Connection, size: int) -> None:
        """Call before ink of that size is stored."""
        if self._used_at_most is None:
            self._used_at_most = _file_size(database)
        if self._used_at_most + size > self._server_bytes:
            drawings = database.execute(_NEWEST_FIRST.format(where="")).fetchall()
            self._used_at_most = _keep(database, drawings, self._server_bytes * _SHARE_KEPT - size)
        self._used_at_most += size


def _keep(database: sqlite3.Connection, drawings: list[tuple[str, int, int]], most_bytes: float) -> int:
    """Keep the first drawings that fit and return their size. Delete the others."""
    total = 0
    kept = 0
    for code, round, size in drawings:
        total += size
        if total <= most_bytes:
            kept = total
        else:
            database.execute("DELETE FROM ink WHERE code = ? AND round = ?", (code, round))
    return kept


def _file_size(database: sqlite3.Connection) -> int:
    (size,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    return int(size)
