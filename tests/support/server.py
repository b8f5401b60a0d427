"""The real application, in the test's own event loop, with time and chance in the test's hands."""

import socket

from aiohttp import web
from msgspec.structs import replace

from codewort.rooms.limits import Limits, Rate
from codewort.rooms.registry import Registry
from codewort.rooms.services import Services
from codewort.serving.dictionary import ThreadedDictionary
from codewort.serving.folder_lock import lock_folder
from codewort.serving.workers import Worker
from codewort.storage.store import Store
from codewort.web.app import make_app
from codewort.web.site import Site
from tests.support.chance import ScriptedChance
from tests.support.clock import FakeClock

_ENDLESS = Rate(1e9, 1e9)
# Allowances refill by the game clock, which stands still while a test plays a whole game.
ROOMY_LIMITS = replace(Limits(), commands=_ENDLESS, socket_messages=_ENDLESS, presence_news=_ENDLESS)


class SameProcess:
    """Stands in for a worker's process, which would take a second to start."""

    def call(self, job):
        return job()

    def is_alive(self):
        return True

    def kill(self):
        pass


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, *, seed=0, limits=ROOMY_LIMITS, site=None, decks=()):
        self.folder, self.limits, self.site, self.decks = folder, limits, site or Site(), decks
        self.clock, self.network_clock = FakeClock(), FakeClock()
        self.chance = ScriptedChance(seed)
        self.port = 0
        self._runner = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self):
        worker = Worker(new_process=SameProcess)
        store = Store(self.folder, lock_folder)
        dictionary = ThreadedDictionary()
        self.services = Services(store, self.clock, self.chance, worker, dictionary, self.limits, self.decks)
        self.registry = Registry(self.services)
        self.app = make_app(self.registry, self.site, self.network_clock)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        await web.SockSite(self._runner, listener).start()
        return self

    async def stop(self):
        if self._runner:
            runner, self._runner = self._runner, None
            await runner.cleanup()

    async def restart(self):
        """A clean stop, and a new server on the same port and folder. Devices have to connect again."""
        await self.stop()
        await self.start()

    async def advance(self, seconds):
        """Wind the game clock on from alarm to alarm, and let the work of each finish before the next."""
        end = self.clock.now() + seconds
        while self.clock.ring_next(end):
            await self.services.tasks.finish()

    async def state(self, code):
        """A room's whole state, secrets included."""
        return (await self.registry.get(code)).state
