"""Limits the space that saved decks take, on the whole server and for each address that sends them."""

import logging
from sqlite3 import Connection

from codewort.clock import Clock
from codewort.table.refusal import Refused

NEARLY_FULL = 0.8
QUIET_SECONDS = 3600.0
MB = 1024 * 1024

SIZES = (
    "SELECT key, length(body) + coalesce(length(written), 0) AS size, title, keep_until"
    " FROM decks LEFT JOIN lists USING (key)"
)
"""Each deck with the list that it was dealt from, if there is one."""

log = logging.getLogger(__name__)


class DeckSpace:
    def __init__(self, clock: Clock, server_bytes: int, address_bytes: int) -> None:
        self._clock = clock
        self._server_bytes = server_bytes
        self._address_bytes = address_bytes
        self._quiet_until: dict[str, float] = {}

    def charge(self, db: Connection, key: str, address: str) -> None:
        """Call this in the transaction that has written the deck, so that a refusal undoes the write."""
        # A temporary table is kept in memory, so no address reaches the disk.
        db.execute("CREATE TEMP TABLE IF NOT EXISTS senders (key TEXT PRIMARY KEY, address TEXT NOT NULL)")
        db.execute("DELETE FROM senders WHERE key NOT IN (SELECT key FROM decks)")
        db.execute("INSERT OR REPLACE INTO senders VALUES (?, ?)", (key, address))
        in_all, of_address = db.execute(
            f"SELECT total(size), total(size * (address = ?)) FROM ({SIZES}) LEFT JOIN senders USING (key)",
            (address,),
        ).fetchone()
        if of_address > self._address_bytes:
            self._warn("a list was refused, since one address has used its %g MB", self._address_bytes)
            raise Refused("server_full", "address")
        if in_all > self._server_bytes:
            self._warn("a list was refused, since the server's %g MB for lists are full", self._server_bytes)
            raise Refused("server_full")
        if in_all > NEARLY_FULL * self._server_bytes:
            self._warn("the server's %g MB for lists are nearly full", self._server_bytes)

    def _warn(self, message: str, limit: int) -> None:
        now = self._clock.now()
        if now >= self._quiet_until.get(message, now):
            self._quiet_until[message] = now + QUIET_SECONDS
            log.warning(f"{message}; `codewort space` shows the largest lists and deletes them", limit / MB)
