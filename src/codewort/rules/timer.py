"""Time as data."""

from msgspec import Struct


class Timer(Struct, frozen=True):
    limit: float | None
    """Seconds allowed. Without a limit the timer only measures."""
    since: float | None
    """When it was last set going, or None while it stands still."""
    used: float = 0.0
    """Seconds that passed before `since`."""

    def elapsed(self, now: float) -> float:
        total = self.used + (0.0 if self.since is None else now - self.since)
        return total if self.limit is None else min(total, self.limit)

    @property
    def running(self) -> bool:
        return self.since is not None

    @property
    def ran_out(self) -> bool:
        return not self.running and self.limit is not None and self.used >= self.limit

    @property
    def deadline(self) -> float | None:
        if self.limit is None or self.since is None:
            return None
        return self.since + self.limit - self.used

    def stopped(self, now: float) -> "Timer":
        return Timer(self.limit, None, self.elapsed(now))

    def kept(self, now: float, *, should_run: bool) -> "Timer":
        """Started or stopped as asked, and stopped for good once its time has come. With nothing to change,
        the very same timer comes back."""
        deadline = self.deadline
        if self.limit is not None and deadline is not None and now >= deadline:
            return Timer(self.limit, None, self.limit)
        if self.ran_out or should_run == self.running:
            return self
        return Timer(self.limit, now, self.used) if should_run else self.stopped(now)
