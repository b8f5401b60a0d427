"""The limits of a running server, each well above what a school brings. docs/limits.md explains them."""

from msgspec import Struct

MAX_CONNECTIONS_PER_DEVICE = 4
MAX_DRAWING_POINTS = 30_000
MAX_DRAWING_FILLS = 50
MAX_FILL_POINTS = 500


class Rate(Struct, frozen=True):
    burst: float
    per_second: float


class Bucket:
    """Allows a burst, and after it a steady rate."""

    __slots__ = ("_counted_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._tokens = rate.burst
        self._counted_at = now

    def level(self, now: float) -> float:
        refilled = (now - self._counted_at) * self._rate.per_second
        return min(self._rate.burst, self._tokens + refilled)

    def take(self, now: float) -> bool:
        level = self.level(now)
        if level < 1:
            return False
        self._tokens = level - 1
        self._counted_at = now
        return True


class Limits(Struct, frozen=True):
    commands: Rate = Rate(60, 20)
    """Per device."""
    socket_messages: Rate = Rate(3000, 300)
    """Per socket. The burst lets a pen send a whole minute again after a lost connection."""
    presence_news: Rate = Rate(12, 1)
    """Per room: how often all devices are told at once that one has come or gone."""
    new_rooms: Rate = Rate(60, 1 / 60)
    """Per address, as are the next five."""
    new_devices: Rate = Rate(600, 2)
    wrong_codes: Rate = Rate(120, 1 / 5)
    wrong_tokens: Rate = Rate(120, 1 / 5)
    """Counts rooms, not attempts: a whole class's tabs may be asking for the same one."""
    file_jobs: Rate = Rate(60, 1 / 10)
    """Lists read, decks saved and games printed."""
    list_requests: Rate = Rate(600, 5)
    """Lists shown, opened, deleted or previewed, which happens as a host types."""
    rooms: int = 10_000
    deck_bytes: int = 500 * 1024 * 1024
    """For the saved decks, and as much again for the rooms' own copies of their cards."""
    address_deck_bytes: int = 25 * 1024 * 1024
    """One address's share of the saved decks."""
    room_ink_bytes: int = 20 * 1024 * 1024
    server_ink_bytes: int = 1000 * 1024 * 1024
    upload_bytes: int = 24 * 1024 * 1024
    """For all lists and decks that are on their way to the server."""
