"""The clock that rooms, connections and the link are handed, so that tests can bring their own."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never jumps."""

    def date(self) -> float:
        """Seconds since 1970. Only for how long things are kept, and to notice sleep."""

    def call_later(self, delay: float, callback: Callable[[], object]) -> Alarm: ...


class SystemClock:
    now = staticmethod(time.monotonic)
    date = staticmethod(time.time)

    def call_later(self, delay: float, callback: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(delay, callback)


async def sleep(clock: Clock, seconds: float) -> None:
    rung = asyncio.Event()
    alarm = clock.call_later(seconds, rung.set)
    try:
        await rung.wait()
    finally:
        alarm.cancel()
