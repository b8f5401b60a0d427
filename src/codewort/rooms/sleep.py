"""Notices that the server's computer has been asleep, as when a laptop's lid is shut."""

from collections.abc import Iterator
from contextlib import contextmanager

from codewort.clock import Alarm, Clock

LOOK_EVERY_SECONDS = 2.0
ASLEEP_AFTER_SECONDS = 10.0


class SleepWatch:
    """Meaningful for as long as `note_awake` is called every `LOOK_EVERY_SECONDS`."""

    __slots__ = ("_awake_date", "_clock", "awake_at")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.note_awake()

    def note_awake(self) -> None:
        self.awake_at = self._clock.now()
        self._awake_date = self._clock.date()

    @contextmanager
    def kept_up(self) -> Iterator[None]:
        """Looks at the clock for a room that is waiting for something else, so that the wait is no sleep."""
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
        # The steady clock runs on through sleep on Windows. Elsewhere it stands still, and the date tells.
        gap = max(self._clock.now() - self.awake_at, self._clock.date() - self._awake_date)
        return gap > ASLEEP_AFTER_SECONDS
