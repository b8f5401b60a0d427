"""The database in a browser. Its file lives in memory, and each transaction's pages are copied to a shelf.

SQLite writes a transaction to its write-ahead log first. The log is folded into the file only once the shelf
has the same pages, so the file is always what the next start would find."""

import asyncio
import logging
import sqlite3
import struct
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import quote

from codewort.pocket.browser import Shelf
from codewort.storage.store import DATABASE, Store
from codewort.table.refusal import Refused

# With these, the log holds nothing but the last commit. There is no disk behind the file to wait for.
_SETTINGS = "PRAGMA wal_autocheckpoint = 0; PRAGMA cache_spill = OFF; PRAGMA synchronous = OFF;"
# SQLite's "Database File Format" defines both headers. We need the size of a page, and each page's number.
_LOG_HEADER = struct.Struct(">8xI20x")
_FRAME_HEADER = struct.Struct(">I20x")

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


class ShelvedStore(Store):
    def __init__(self, folder: Path, shelf: Shelf) -> None:
        # The page holds a Web Lock, and the shelf refuses an engine that has been replaced.
        super().__init__(folder, lock=lambda _: lambda: None)
        self._shelf = shelf
        self._file = folder / DATABASE
        self._log = folder / f"{DATABASE}-wal"
        self._turn = asyncio.Lock()
        self._db.executescript(_SETTINGS)
        self._fold_log()

    @classmethod
    async def open(cls, folder: Path, shelf: Shelf, stored: bytes) -> "ShelvedStore":
        """`stored` is what the shelf holds. Raises `StoreUnavailable`, or the shelf's `OSError`."""
        _put_file(folder, stored)
        store = cls(folder, shelf)
        if migrated := store._pages_unlike(stored):
            try:
                await shelf.write(migrated)
            except OSError:
                store.close()
                raise
        return store

    async def run(
        self, work: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the shelf has the transaction. If the shelf fails, the transaction is taken back."""
        async with self._turn:
            result = await super().run(work, *args, **kwargs)
            if pages := _pages_in(self._log.read_bytes()):
                await self._shelve(pages)
            return result

    async def _shelve(self, pages: dict[int, bytes]) -> None:
        try:
            await self._shelf.write(pages)
        except OSError as error:
            log.error("the browser has not stored a change: %s", error)
            self._take_back()
            raise Refused("not_saved") from None
        self._fold_log()

    def _take_back(self) -> None:
        # A connection that takes the file for immutable ignores the log, and so sees the state before it.
        # `Path.as_uri` would import a web client, which the site does not carry.
        address = f"file:{quote(self._file.as_posix())}?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as before:
            before.backup(self._db)
        self._fold_log()

    def _fold_log(self) -> None:
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _pages_unlike(self, stored: bytes) -> dict[int, bytes]:
        (size,) = self._db.execute("PRAGMA page_size").fetchone()
        current = self._file.read_bytes()
        pages = ((offset, current[offset : offset + size]) for offset in range(0, len(current), size))
        return {offset: page for offset, page in pages if not stored.startswith(page, offset)}


def _put_file(folder: Path, contents: bytes) -> None:
    folder.mkdir(parents=True)
    (folder / DATABASE).write_bytes(contents)


def _pages_in(wal: bytes) -> dict[int, bytes]:
    """The pages of a write-ahead log, by their offsets in the database's file."""
    if not wal:
        return {}
    (size,) = _LOG_HEADER.unpack_from(wal)
    pages = {}
    for frame in range(_LOG_HEADER.size, len(wal), _FRAME_HEADER.size + size):
        (number,) = _FRAME_HEADER.unpack_from(wal, frame)
        start = frame + _FRAME_HEADER.size
        pages[(number - 1) * size] = wal[start : start + size]
    return pages
