"""The limits of a running server, each well above what a whole school needs. docs/limits.md explains them."""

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
    """Per socket. The burst lets a device resend a whole minute of ink after a lost connection."""
    presence_news: Rate = Rate(12, 1)
    """Per room. It limits how often all devices are told that one has come or gone."""
    new_rooms: Rate = Rate(60, 1 / 60)
    """Per address, as are the next five."""
    new_devices: Rate = Rate(600, 2)
    wrong_codes: Rate = Rate(120, 1 / 5)
    wrong_tokens: Rate = Rate(120, 1 / 5)
    """This counts rooms and not attempts, since a whole class's old tabs may be asking for the same room."""
    file_jobs: Rate = Rate(60, 1 / 10)
    """Requests that read a list from a file, save it, export it or print the game."""
    list_requests: Rate = Rate(600, 5)
    """Cheap requests that show, open, delete or preview lists. Previews are asked for as a host types."""
    rooms: int = 10_000
    deck_bytes: int = 500 * 1024 * 1024
    """The saved decks may take this much, and the rooms' own copies of their cards as much again."""
    address_deck_bytes: int = 25 * 1024 * 1024
    """One address's share of the saved decks."""
    room_ink_bytes: int = 20 * 1024 * 1024
    server_ink_bytes: int = 1000 * 1024 * 1024
    upload_bytes: int = 24 * 1024 * 1024
    """The memory for all lists and decks that are being uploaded at one time."""
