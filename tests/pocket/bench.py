"""The built engine in a browser, behind a page that has no screens."""

import json
import shutil
import subprocess
import sys
import threading
from base64 import b64decode, b64encode
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.async_api import Error

from tests.pocket.devices import PocketNetwork
from tests.pocket.site import ROOT

SCRIPTED = "scripted.js"
"""A worker that starts the built engine with the clock, the chance and the limits of the tests' server."""

_SCRIPT = """
from codewort.pocket.bridge import start_with
from codewort.rooms.limits import Limits, Rate

clock = FakeClock()
endless = Rate(1e9, 1e9)

async def start(host):
    global bridge
    bridge = await start_with(host, clock, ScriptedChance(0), Limits(commands=endless, presence_news=endless))
    return bridge

async def advance(seconds):
    end = clock.now() + seconds
    while clock.ring_next(end):
        await bridge.engine.registry.services.tasks.finish()
"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving_bench(site, folder):
    """Gives a `Bench`, which is served under a sub-path."""
    home = folder / "bench"
    shutil.copytree(site / "engine", home / "engine")
    [worker] = [path.relative_to(home).as_posix() for path in home.glob("engine/worker-*.js")]
    (home / "index.html").write_text('<!DOCTYPE html><script src="bench.js"></script>')
    esbuild = [Path(sys.executable).with_name("deno"), "run", "--allow-all", "esbuild", "--log-level=warning"]
    bundling = [Path(__file__).with_name("bench.js"), "--bundle", f"--outdir={home}"]
    subprocess.run([*esbuild, *bundling], cwd=ROOT / "client", check=True)
    helpers = [(ROOT / "tests/support" / name).read_text() for name in ("clock.py", "chance.py")]
    (home / SCRIPTED).write_text(f"""
        import {{ awaitStart }} from "./{worker}";
        awaitStart((python) => {{
          globalThis.python = python;
          python.runPython({json.dumps("".join([*helpers, _SCRIPT]))});
          return python.globals.get("start");
        }});
    """)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Bench(f"http://127.0.0.1:{server.server_port}/bench/", worker, home)
        finally:
            server.shutdown()


class Bench:
    def __init__(self, url, worker, folder):
        self.url = url
        self.worker = worker
        self.folder = folder

    async def tab(self, context):
        return await Tab(self).open_in(context)


class Tab(PocketNetwork):
    def __init__(self, bench):
        super().__init__()
        self._bench = bench

    async def open_in(self, context):
        """Call it again when the browser has been killed. The devices can then connect again."""
        self.page = await context.new_page()
        self.page.on("console", lambda message: print(message.text))
        await self.page.expose_function("heard", self._heard)
        await self.page.goto(self._bench.url)
        return self

    async def start(self, worker=None):
        """Returns "ready", or why the engine has not started."""
        return await self._call("start", worker or self._bench.worker)

    async def python(self, code):
        """Needs the `SCRIPTED` worker."""
        return await self.page.workers[-1].evaluate("(code) => python.runPythonAsync(code)", code)

    async def advance(self, seconds):
        await self.python(f"await advance({seconds})")

    async def troubles(self):
        return await self.page.evaluate("bench.troubles")

    async def store(self, file):
        await self._call("shelf", b64encode(file).decode())

    async def stored(self):
        return b64decode(await self._call("shelf"))

    async def answer(self, method, path, token, body):
        status, answer = await self._call("answer", method, path, token, b64encode(body).decode())
        return status, b64decode(answer)

    async def open(self, line, path):
        await self._call("open", line, path)

    async def say(self, line, text):
        await self._call("say", line, text)

    async def close(self, line):
        with suppress(ConnectionError):
            await self._call("close", line)

    def _heard(self, line, text):
        self.deliver(line, text and text.encode())

    async def _call(self, name, *values):
        try:
            return await self.page.evaluate(f"(values) => bench.{name}(...values)", values)
        except Error as error:
            raise ConnectionError(error.message) from None
