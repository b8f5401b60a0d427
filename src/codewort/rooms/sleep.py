"""Notices that the server's computer has been asleep, as when a laptop's lid is shut."""

from collections.abc import Iterator
from contextlib import contextmanager

from codewort.clock import Alarm, Clock

LOOK_EVERY_SECONDS = 2.0
ASLEEP_AFTER_SECONDS = 10.0


class SleepWatch:
    """Takes a long gap between two calls of `note_awake` for sleep. Call it every `LOOK_EVERY_SECONDS`."""

    __slots__ = ("_awake_date", "_clock", "awake_at")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.note_awake()

    def note_awake(self) -> None:
        self.awake_at = self._clock.now()
        self._awake_date = self._clock.date()

    @contextmanager
    def while_waiting(self) -> Iterator[None]:
        """Keeps calling `note_awake` for a room that has to wait, so that the wait is not taken for sleep."""
        alarm: Alarm

        def look() -> None:
            nonlocal alarm
            if not self.has_slept():
                self.note_awake()
            alarm = self._clock.call_later(LOOK_EVERY_SECONDS, look)

        alarm = self._clock.call_later(LOOK_EVERY_SECONDS, look)
        try:
            yield
        finally:
            alarm.cancel()

    def has_slept(self) -> bool:
        # On Windows the monotonic clock runs on during sleep. Elsewhere only the date shows the gap.
        gap = max(self._clock.now() - self.awake_at, self._clock.date() - self._awake_date)
        return gap > ASLEEP_AFTER_SECONDS
