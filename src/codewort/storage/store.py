"""The open database. One thread owns it, so the event loop never waits for the disk.

The SQL is in the modules beside this one, as functions that `Store.run` calls with the connection."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from codewort.storage.migrations import FORMAT_VERSION, format_of, migrate
from codewort.table.refusal import Refused

# Failures are logged at most this often. A full disk fails every checkpoint, and often holds the log too.
QUIET_SECONDS = 60.0
DATABASE = "codewort.sqlite3"
# Without `fullfsync`, macOS leaves a synced write in the drive's cache.
_SETTINGS = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY;
"""

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


class StoreUnavailable(Exception):
    """The data folder cannot be used. The message is one line for the person who runs the server."""


class StoreInUse(StoreUnavailable):
    pass


class StoreTooNew(StoreUnavailable):
    pass


class Store:
    def __init__(self, folder: Path, lock: Callable[[Path], Callable[[], object]]) -> None:
        """`lock` claims the folder or raises `StoreInUse`. It returns the function that unlocks it."""
        self.folder = folder
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._unlock = lock(folder)
            self._db = sqlite3.connect(folder / DATABASE, check_same_thread=False)
            if format_of(self._db) > FORMAT_VERSION:
                raise StoreTooNew(f"{folder} was written by a newer Codewort. Please upgrade.")
            self._db.executescript(_SETTINGS)
            migrate(self._db)
            self.inherited_clocks = dict(self._db.execute("SELECT code, revision FROM clocks"))
            """By room, the revision at which an earlier server last noted its clock."""
            self._files = {path: path.stat() for path in (folder / DATABASE, folder / f"{DATABASE}-wal")}
        except (OSError, sqlite3.Error) as error:
            raise StoreUnavailable(f"Cannot use the data folder {folder}: {error}.") from None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._quiet_until = 0.0

    async def run(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do the work as one transaction. Raises `Refused` if the database fails."""

        def transaction() -> T:
            with self._db:
                result = work(self._db, *args, **kwargs)
                if self._db.in_transaction:
                    self._require_files()
                return result

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except (sqlite3.Error, OSError) as error:
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + QUIET_SECONDS
                log.error("the database failed in %s: %s", work.__name__, error)
            raise Refused("not_saved") from None

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
        self._unlock()

    def _require_files(self) -> None:
        """SQLite would go on writing to a deleted file, which no later server can open."""
        for path, opened in self._files.items():
            if not (path.exists() and os.path.samestat(path.stat(), opened)):
                raise sqlite3.OperationalError(f"{path} has been deleted or replaced; restart the server")
