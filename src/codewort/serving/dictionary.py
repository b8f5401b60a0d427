"""The `Dictionary` of a server. Words are looked up in a thread, and a worker builds a missing index."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from codewort.rules.cards import Lang
from codewort.serving.workers import Worker
from codewort.table.refusal import Refused
from codewort.words.index import CACHE_VARIABLE, build_index, cached_path
from codewort.words.lexicon import NoIndex, lexicon, may_build

# A slow machine needs minutes, and a build that is cut short has to start again from nothing.
BUILD_SECONDS = 600
BUILD_TRIES = 2

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")


class ThreadedDictionary:
    def __init__(self) -> None:
        self._reader = ThreadPoolExecutor(1, "dictionary", initializer=may_build.set, initargs=(False,))
        self._builds: dict[Lang, asyncio.Task[None]] = {}
        self._opened: dict[Lang, asyncio.Task[None]] = {}
        self._closed = False

    async def ask(self, lang: Lang, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function of `codewort.words`. If it needs an index that is missing, wait for the build."""
        question = partial(function, *args, **kwargs)
        while not self._closed:
            with suppress(NoIndex):
                return await asyncio.get_running_loop().run_in_executor(self._reader, question)
            await self._built(lang)
        raise Refused("busy")

    def prepare(self, lang: Lang) -> None:
        """Open or build the index while the guests are still arriving."""

        async def open_index() -> None:
            with suppress(Refused):
                await self.ask(lang, lexicon(lang).open)

        if lang not in self._opened:
            self._opened[lang] = asyncio.create_task(open_index())

    async def close(self) -> None:
        self._closed = True
        tasks = [*self._builds.values(), *self._opened.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._reader.shutdown(wait=False)

    async def _built(self, lang: Lang) -> None:
        if self._closed:
            return
        if lang not in self._builds or self._builds[lang].done():
            self._builds[lang] = asyncio.create_task(self._build(lang))
        build = self._builds[lang]
        # Awaiting the task itself would cancel the build for everyone when one asker is cancelled.
        await asyncio.wait([build])
        if not build.cancelled():
            build.result()

    async def _build(self, lang: Lang) -> None:
        path = await _build_in_worker(lang)
        if path != cached_path(lang):
            folder = cached_path(lang).parent
            log.warning("%s cannot be written, so each start takes longer; set %s", folder, CACHE_VARIABLE)
        await asyncio.get_running_loop().run_in_executor(self._reader, lexicon(lang).adopt, path)


async def _build_in_worker(lang: Lang) -> Path | None:
    log.info("preparing the dictionary for %s", lang)
    for _ in range(BUILD_TRIES):
        # The worker ends with its one job, and its memory goes with it.
        with suppress(Refused), closing(Worker(f"the dictionary for {lang}", BUILD_SECONDS)) as worker:
            return await worker.run(build_index, lang)
    raise Refused("busy")
