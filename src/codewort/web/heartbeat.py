"""Notices connections that have died without a word, as a sleeping phone's do."""

from typing import Protocol

from aiohttp import web

from codewort.clock import Alarm, Clock

TICK_SECONDS = 5.0


class Watched(Protocol):
    def tick(self) -> None: ...

    def close(self) -> None: ...


class Heartbeat:
    """One timer ticks for all connections. A timer for each, reset by every message, would cost far more."""

    def __init__(self, clock: Clock) -> None:
        self.watched: set[Watched] = set()
        self._clock = clock
        self._alarm: Alarm | None = None

    def start(self) -> None:
        self._alarm = self._clock.call_later(TICK_SECONDS, self._tick)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for connection in list(self.watched):
            connection.close()

    def _tick(self) -> None:
        self.start()
        for connection in list(self.watched):
            connection.tick()


HEARTBEAT = web.AppKey("heartbeat", Heartbeat)
