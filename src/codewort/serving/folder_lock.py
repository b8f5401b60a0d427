"""Keeps a second server away from a data folder."""

from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from codewort.storage.store import StoreInUse


def lock_folder(folder: Path) -> Callable[[], object]:
    """Returns the function that unlocks it. The system also unlocks it when the process ends."""
    lock = FileLock(folder / "server.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise StoreInUse(f"Another Codewort server is already using {folder}.") from None
    return lock.release
