"""Visits to the built site: a static host that can fail, and people who play on one phone."""

from contextlib import asynccontextmanager

from aiohttp import web
from playwright.async_api import expect

from tests.browser.party import Guest, Party
from tests.browser.texts import Group
from tests.support.server import free_port

t = Group("de/pocket")
en = Group("en/pocket")

_SUB_PATH = "/some/where/"
# The engine's start alone takes some seconds of a processor.
_START_MS = 90_000


class StaticHost:
    """Serves `folder` under a sub-path. It knows no routes, and no type of a file beyond the page's own."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{_SUB_PATH}"
        self.asked = []
        # A file whose name ends like this is cut off halfway.
        self.breaks = None
        self._runner = None

    async def start(self):
        app = web.Application()
        app.router.add_get(_SUB_PATH + "{path:.*}", self._send)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()

    async def stop(self):
        if self._runner:
            await self._runner.cleanup()
        self._runner = None

    async def _send(self, request):
        path = request.match_info["path"] or "index.html"
        self.asked.append(path)
        file = self.folder / path
        if not file.is_file():
            raise web.HTTPNotFound
        contents = file.read_bytes()
        types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        response = web.StreamResponse(headers={"Cache-Control": "no-store"})
        response.content_type = types.get(file.suffix, "application/octet-stream")
        response.content_length = len(contents)
        await response.prepare(request)
        if self.breaks and path.endswith(self.breaks):
            await response.write(contents[: len(contents) // 2])
            request.transport.close()
        else:
            await response.write(contents)
        return response


@asynccontextmanager
async def hosted(folder):
    host = StaticHost(folder)
    await host.start()
    try:
        yield host
    finally:
        await host.stop()


@asynccontextmanager
async def visitors(browser, host):
    """A script error, or a resource that the page's policy blocks, fails the test."""
    party = Party(browser, host.url)
    try:
        yield party
    finally:
        for context in browser.contexts:
            await context.close()
    assert party.errors == []


async def another_tab(guest, url):
    page = await guest.page.context.new_page()
    await page.goto(url)
    return Guest(page)


async def is_ready(phone, texts=t):
    await expect(phone.text(texts.pocket.stages.running)).to_be_visible(timeout=_START_MS)


async def is_back_in(phone, *phases):
    """Like `Guest.reaches`, with the patience that a start of the engine needs."""
    await phone.page.locator(".frame").wait_for(timeout=_START_MS)
    return await phone.reaches(*phases)


async def enter_names(phone, *names):
    for number, name in enumerate(names, 1):
        await phone.enter(t.lobby.nextName(number), name)
    await phone.sees(t.lobby.nextName(len(names) + 1))


async def choose_words(phone, *words):
    for team, word in enumerate(words):
        await phone.tap(t.privacy.weAre(team))
        await phone.enter(t.word.field, word)
    await phone.reaches("preparing")


async def begin_round(phone):
    """Rolls, takes the first term and turns the hourglass, whatever the die and the card bring."""
    await phone.tap(t.play.roll, t.play.termNumber(1))
    if await phone.reaches("partnering", "ready") == "partnering":
        await phone.page.locator(".options button:has(.mascot)").first.click()
        await phone.tap(t.privacy.iAm(""))
    await phone.tap(t.play.turnHourglass)
    await phone.reaches("performing")


async def miss_term(phone):
    await phone.tap(t.play.giveUp)
    if await phone.reaches("stealing", "drum_roll", "reveal", "last_attempt") == "stealing":
        await phone.tap(t.play.wrong)


async def guess_term(phone):
    await phone.page.locator(".verdicts button").first.click()
    await phone.reaches("reveal")
