"""Notices connections that have died without a word, as a sleeping phone's do."""

from typing import Protocol

from aiohttp import web

from codewort.clock import Alarm, Clock

BEAT_SECONDS = 5.0


class Watched(Protocol):
    def beat(self) -> None: ...

    def close(self) -> None: ...


class Heartbeat:
    """One timer for all connections: far cheaper than one each that every message resets."""

    def __init__(self, clock: Clock) -> None:
        self.watched: set[Watched] = set()
        self._clock = clock
        self._alarm: Alarm | None = None

    def start(self) -> None:
        self._alarm = self._clock.call_later(BEAT_SECONDS, self._beat)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for connection in list(self.watched):
            connection.close()

    def _beat(self) -> None:
        self.start()
        for connection in list(self.watched):
            connection.beat()


HEARTBEAT = web.AppKey("heartbeat", Heartbeat)
