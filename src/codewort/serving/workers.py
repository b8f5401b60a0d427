"""Slow work runs in another process, so that no room waits for another room's list or PDF."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar, cast

from codewort.table.refusal import Refused

MAX_WAITING_FILE_JOBS = 8
FILE_JOB_SECONDS = 60

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


class WorkerDied(Exception):
    pass


class WorkerProcess:
    """A process that does one job after another. Unlike a `ProcessPoolExecutor`, it can be killed."""

    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        self._process = spawn.Process(target=_do_jobs, args=(far_end,), daemon=True)
        with far_end, _ctrl_c_held_back():
            self._process.start()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def call(self, job: Callable[[], T]) -> T:
        """Blocks until the job is done or the process has died."""
        try:
            self._pipe.send(job)
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied from None
        if error:
            raise error
        return cast(T, result)

    def kill(self) -> None:
        self._process.kill()
        # Waiting for its end here would hold up the event loop.
        threading.Thread(target=self._process.join, daemon=True).start()


class Worker:
    """Jobs take turns in a process that starts when first needed, and is replaced if it dies or hangs."""

    def __init__(
        self,
        purpose: str = "files",
        seconds: float = FILE_JOB_SECONDS,
        new_process: Callable[[], WorkerProcess] = WorkerProcess,
    ) -> None:
        self._purpose = purpose
        self.seconds = seconds
        self._new_process = new_process
        self._process: WorkerProcess | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._closed = False

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """What the function returns or raises. Raises `Refused` if it could not be run to its end."""
        if self._waiting >= MAX_WAITING_FILE_JOBS:
            raise Refused("busy")
        self._waiting += 1
        try:
            async with self._turn:
                return await self._call(partial(function, *args, **kwargs))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._closed = True
        self._end_process()

    async def _call(self, job: Callable[[], T]) -> T:
        process = self._living_process()
        try:
            async with asyncio.timeout(self.seconds):
                return await asyncio.to_thread(process.call, job)
        except TimeoutError:
            log.warning("the worker for %s took over %g s and is ended", self._purpose, self.seconds)
        except WorkerDied:
            if not self._closed:
                log.warning("the worker for %s died at work", self._purpose)
        except asyncio.CancelledError:
            # If the process lived on, the next job would be given this one's result.
            self._end_process()
            raise
        # The job itself may be the cause, so it is not tried again.
        self._end_process()
        raise Refused("busy")

    def _living_process(self) -> WorkerProcess:
        if self._closed:
            raise Refused("busy")
        if self._process and not self._process.is_alive():
            log.warning("the worker for %s died and is replaced", self._purpose)
            self._process = None
        try:
            self._process = self._process or self._new_process()
        except OSError as error:
            log.error("no worker for %s can be started: %s", self._purpose, error)
            raise Refused("busy") from None
        return self._process

    def _end_process(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None


def _do_jobs(pipe: Connection) -> None:
    _follow_parent()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], T]) -> tuple[T | None, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        # A traceback does not survive the way to the server.
        error.add_note(traceback.format_exc())
        return None, error


def _follow_parent() -> None:
    """Ctrl-C is the server's to handle, and a killed server must leave no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Blocks Ctrl-C. A new worker inherits the block, and so is safe while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Otherwise the first spawn would start the resource tracker, which unblocks the signal.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
