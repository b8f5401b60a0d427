"""Every limit of a server, each well above what a party or a school brings. docs/limits.md explains them."""

from msgspec import Struct

MAX_MESSAGE_BYTES = 16 * 1024
MAX_NAME_LENGTH = 20
MAX_PLAYERS = 40
MAX_DEVICES = 100
MAX_CONNECTIONS_PER_DEVICE = 4
MAX_DECKS_PER_ROOM = 8
MAX_PRINTED_CARDS = 1000
MAX_DRAWING_POINTS = 30_000
MAX_BACKLOG_BYTES = 2 * 1024 * 1024
CHAT_LINES_KEPT = 50

DAY = 24 * 3600
KEEP_UNPLAYED_ROOM = 2 * DAY
KEEP_ROOM = 30 * DAY
KEEP_DECK = 365 * DAY


class Rate(Struct, frozen=True):
    burst: float
    per_second: float


class Limits(Struct, frozen=True):
    commands: Rate = Rate(60, 20)
    """Per device."""
    socket_messages: Rate = Rate(3000, 300)
    """Per socket. The burst lets a pen send a whole minute again after a lost connection."""
    new_rooms: Rate = Rate(60, 1 / 60)
    """Per address, as are the next three."""
    new_devices: Rate = Rate(600, 2)
    wrong_codes: Rate = Rate(120, 1 / 5)
    chores: Rate = Rate(60, 1 / 10)
    """Lists read, decks saved and games printed."""
    rooms: int = 10_000
    deck_bytes: int = 500 * 1024 * 1024
    """For the saved decks, and as much again for the rooms' own copies of their cards."""


class Bucket:
    """Allows a burst, and after it a steady rate."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._tokens, self._at = rate, rate.burst, now

    def level(self, now: float) -> float:
        return min(self._rate.burst, self._tokens + (now - self._at) * self._rate.per_second)

    def take(self, now: float) -> bool:
        level = self.level(now)
        if level < 1:
            return False
        self._tokens, self._at = level - 1, now
        return True
