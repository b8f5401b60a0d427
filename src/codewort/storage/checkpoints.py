"""Saves fresh ink and the position of running timers twice a second, for all rooms in one write."""

import asyncio
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple, Protocol

from codewort.clock import Alarm, Clock
from codewort.storage.drawing_space import DrawingSpace
from codewort.storage.store import Store
from codewort.table.refusal import Refused
from codewort.tasks import Tasks

INTERVAL_SECONDS = 0.5


class ClockRow(NamedTuple):
    code: str
    revision: int
    running_at: float


class InkRow(NamedTuple):
    code: str
    round: int
    body: bytes
    is_first: bool


class GrowingInk(Protocol):
    """The ink of one round, of which the first `saved` bytes are on disk."""

    round: int
    saved: int

    def unsaved(self) -> bytes: ...


class Checkpoints:
    def __init__(self, store: Store, clock: Clock, tasks: Tasks, space: DrawingSpace) -> None:
        self.failing = False
        """Whether the last write has failed."""
        self._space = space
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._running: dict[str, int] = {}
        self._inked: dict[GrowingInk, str] = {}
        self._alarm: Alarm | None = None
        self._stopped = False
        self._writing = asyncio.Lock()

    def note_timer(self, code: str, revision: int, running: bool) -> None:
        if running:
            self._running[code] = revision
            self._arm()
        else:
            self._running.pop(code, None)

    def note_ink(self, code: str, canvas: GrowingInk) -> None:
        self._inked[canvas] = code
        self._arm()

    async def write(self) -> None:
        async with self._writing:
            now = self._clock.now()
            clocks = [ClockRow(code, revision, now) for code, revision in self._running.items()]
            inked = self._inked
            self._inked = {}
            rows = {
                canvas: InkRow(code, canvas.round, canvas.unsaved(), is_first=canvas.saved == 0)
                for canvas, code in inked.items()
            }
            try:
                await self._store.run(_write_checkpoint, clocks, list(rows.values()), self._space)
            except Refused:
                # The store has logged the failure, and what was not written is tried again.
                self._inked |= inked
                self.failing = True
                return
            self.failing = False
            for canvas, row in rows.items():
                canvas.saved += len(row.body)

    def stop(self) -> None:
        """From now on, nothing is written unless `write` is called."""
        self._stopped = True
        if self._alarm:
            self._alarm.cancel()

    def _arm(self) -> None:
        if self._alarm is None and not self._stopped:
            self._alarm = self._clock.call_later(INTERVAL_SECONDS, lambda: self._tasks.start(self._due()))

    async def _due(self) -> None:
        await self.write()
        self._alarm = None
        if self._running or self._inked:
            self._arm()


def _write_checkpoint(
    db: Connection, clocks: Sequence[ClockRow], ink: Sequence[InkRow], space: DrawingSpace
) -> None:
    db.executemany("INSERT OR REPLACE INTO clocks VALUES (?, ?, ?)", clocks)
    for row in ink:
        if row.is_first:
            space.begin_drawing(db, row.code)
    space.make_room(db, sum(len(row.body) for row in ink))
    db.executemany("INSERT INTO ink VALUES (?, ?, ?)", [(row.code, row.round, row.body) for row in ink])
