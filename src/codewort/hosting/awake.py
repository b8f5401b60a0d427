"""Keeps this computer and its screen awake while people play. Nobody may touch it for a whole hour."""

import logging
import threading
from collections.abc import Callable

from codewort.clock import Alarm, Clock
from codewort.rooms.registry import Registry

CHECK_SECONDS = 15.0
IDLE_SECONDS = 3600.0
"""After this long with no change in any room, an open page is taken for a forgotten one."""

log = logging.getLogger(__name__)

Hold = Callable[[threading.Event], None]


def hold_off_sleep(released: threading.Event) -> None:
    # Imported late, since a server that nobody plays on has no use for it.
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            log.info("this system offers no way to stay awake; switch its sleep off for a long game")
        released.wait()


class Awake:
    def __init__(self, clock: Clock, hold: Hold = hold_off_sleep) -> None:
        self._clock = clock
        self._hold = hold
        self._release: threading.Event | None = None
        self._alarm: Alarm | None = None
        self._versions: set[tuple[str, int]] = set()
        self._last_change = clock.now()

    def watch(self, registry: Registry) -> None:
        """Checks whether anyone is playing, now and then every `CHECK_SECONDS`."""
        self._alarm = self._clock.call_later(CHECK_SECONDS, lambda: self.watch(registry))
        now = self._clock.now()
        versions = {(room.state.code, room.state.version) for room in registry.rooms() if room.present}
        if versions - self._versions:
            self._last_change = now
        self._versions = versions
        if versions and now - self._last_change < IDLE_SECONDS:
            self._stay_awake()
        else:
            self._allow_sleep()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._allow_sleep()

    def _stay_awake(self) -> None:
        if self._release is None:
            self._release = threading.Event()
            # Asking the system blocks, and must be undone by the thread that asked.
            threading.Thread(target=self._hold, args=(self._release,), daemon=True).start()

    def _allow_sleep(self) -> None:
        if self._release:
            self._release.set()
            self._release = None
