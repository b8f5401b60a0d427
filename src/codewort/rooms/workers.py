"""Slow work runs in other processes, so that no room waits for another room's dictionary, list or PDF."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from functools import partial
from typing import Literal, ParamSpec, TypeVar

from codewort.rooms.refusal import Refused
from codewort.rules.cards import Lang

Lane = Literal[Lang, "chores"]
MAX_WAITING_CHORES = 8

P = ParamSpec("P")
T = TypeVar("T")


def process_pool() -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_follow_parent)


def _follow_parent() -> None:
    """Ctrl-C is the server's to handle, and a killed server must leave no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Workers:
    """One worker for each language's dictionary and one for chores, each started when first needed."""

    def __init__(self, new_pool: Callable[[], Executor] = process_pool) -> None:
        self._new_pool = new_pool
        self._pools: dict[Lane, Executor] = {}
        self._waiting: Counter[Lane] = Counter()

    async def run(self, lane: Lane, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if lane == "chores" and self._waiting[lane] >= MAX_WAITING_CHORES:
            raise Refused("busy")
        if lane not in self._pools:
            self._pools[lane] = self._new_pool()
        pool = self._pools[lane]
        self._waiting[lane] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, partial(function, *args, **kwargs))
        except BrokenExecutor:
            # The next request gets a new worker.
            if self._pools.get(lane) is pool:
                del self._pools[lane]
            raise Refused("busy") from None
        finally:
            self._waiting[lane] -= 1

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
