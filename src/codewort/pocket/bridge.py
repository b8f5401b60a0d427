"""Where Python meets JavaScript. `client/src/worker/main.ts` is the other side. Only Pyodide can run this."""

import importlib
from collections.abc import Mapping
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from pyodide.ffi import JsException, to_js

from codewort.clock import Clock, SystemClock
from codewort.pocket.engine import LIMITS, Engine, services_of
from codewort.pocket.store import ShelvedStore
from codewort.rooms.limits import Limits
from codewort.rules.cards import Lang
from codewort.storage.store import StoreTooNew, StoreUnavailable

FOLDER = Path("/data")


class Browser:
    """The `Shelf`, the `Downloads` and the `Page`, on top of the worker's `Host`."""

    def __init__(self, host: Any) -> None:
        self._host = host

    async def write(self, pages: Mapping[int, bytes]) -> None:
        await _outcome(self._host.write(to_js(list(pages)), to_js(b"".join(pages.values()))))

    async def dictionary(self, lang: Lang) -> bytes:
        return bytes((await _outcome(self._host.dictionary(lang))).to_bytes())

    async def install_workbook_reader(self) -> None:
        await _outcome(self._host.installWorkbookReader())
        importlib.invalidate_caches()

    def deliver(self, line: int, message: bytes) -> None:
        self._host.deliver(line, message.decode())

    def hang_up(self, line: int) -> None:
        self._host.hangUp(line)


class Bridge:
    """What the worker calls."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.open = engine.open
        self.say = engine.say
        self.close = engine.close

    async def answer(self, method: str, path: str, token: str, body: Any) -> Any:
        answer = await self.engine.answer(method, path, token, body.to_bytes())
        return to_js([answer.status, answer.content_type or "", answer.body])


async def start(host: Any) -> Bridge | str:
    """The running engine, or the `StartFailure` that the page is to be told."""
    return await start_with(host, SystemClock(), SystemRandom(), LIMITS)


async def start_with(host: Any, clock: Clock, chance: Random, limits: Limits) -> Bridge | str:
    browser = Browser(host)
    try:
        store = await ShelvedStore.open(FOLDER, browser, host.read().to_bytes())
    except StoreTooNew:
        return "newer_data"
    except StoreUnavailable:
        return "unreadable"
    except OSError:
        return "storage_full"
    engine = Engine(services_of(store, browser, clock, chance, limits), browser, host.site)
    await engine.registry.sweep()
    return Bridge(engine)


async def _outcome(promise: Any) -> Any:
    try:
        return await promise
    except JsException as error:
        raise OSError(str(error)) from None
