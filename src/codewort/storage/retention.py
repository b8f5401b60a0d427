"""How long things are kept after their last use, in seconds, and the deleting of what is older."""

from sqlite3 import Connection

DAY = 24 * 3600
KEEP_UNPLAYED_ROOM = 2 * DAY
KEEP_ROOM = 30 * DAY
KEEP_DECK = 365 * DAY
KEEP_SEEN_TERM = 365 * DAY
MAX_SEEN_TERMS_PER_HOST = 20_000
MAX_SEEN_TERMS = 2_000_000
KEEP_RIVALRY = KEEP_SEEN_TERM
MAX_RIVALRIES = 20_000


def room_as_owner(code: str) -> str:
    """The owner under which a room without a known host is remembered. All of that expires with the room."""
    return f"room:{code}"


def expire(db: Connection, date: float, rooms_in_use: frozenset[str]) -> int:
    """Delete all that has been kept long enough. Returns the number of rooms that were deleted."""
    due = db.execute("SELECT code FROM rooms WHERE keep_until < ?", (date,)).fetchall()
    idle = [code for (code,) in due if code not in rooms_in_use]
    for code in idle:
        db.execute("DELETE FROM rooms WHERE code = ?", (code,))
        db.execute("DELETE FROM seen_terms WHERE owner = ?", (room_as_owner(code),))
        db.execute("DELETE FROM rivalries WHERE owner = ?", (room_as_owner(code),))
    db.execute("DELETE FROM card_sets WHERE id NOT IN (SELECT cards FROM rooms)")
    db.execute("DELETE FROM decks WHERE keep_until < ?", (date,))
    db.execute("DELETE FROM seen_terms WHERE keep_until < ?", (date,))
    db.execute("DELETE FROM seen_terms WHERE id <= (SELECT max(id) FROM seen_terms) - ?", (MAX_SEEN_TERMS,))
    db.execute("DELETE FROM rivalries WHERE keep_until < ?", (date,))
    db.execute(
        "DELETE FROM rivalries WHERE owner IN"
        " (SELECT owner FROM rivalries GROUP BY owner ORDER BY max(keep_until) DESC LIMIT -1 OFFSET ?)",
        (MAX_RIVALRIES,),
    )
    return len(idle)
