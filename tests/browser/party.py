"""People with browsers. They know the game only by what their screens say."""

import math
import os
import re
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path

from playwright.async_api import expect

from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from tests.browser.texts import either, en, exactly, t

PHONE, SMALL_PHONE, TABLET, LAPTOP, TV = (390, 760), (320, 568), (1080, 810), (1366, 768), (1920, 1080)
PATIENCE_MS = 30_000
SCREENSHOTS = os.environ.get("CODEWORT_SCREENSHOTS")

expect.set_options(timeout=PATIENCE_MS)


class Party:
    def __init__(self, browser, url, server=None):
        self.browser, self.url, self.server, self.errors = browser, url, server, []
        self.code = None

    async def guest(self, size=PHONE, path=None, *, locale="de-DE", prepare=None, lifelike=False, **options):
        """A browser of its own at a path, by default the room's. `prepare` gets the page before it loads.

        Only a `lifelike` one has sound, painting and the tap guard: see frugal.js and unguarded.js."""
        context = await self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            **{"reduced_motion": "reduce", "has_touch": size[0] < LAPTOP[0], **options},
        )
        context.set_default_timeout(PATIENCE_MS)
        if not (lifelike or SCREENSHOTS):
            await context.add_init_script(path=Path(__file__).with_name("frugal.js"))
        await context.add_init_script(
            path=Path(__file__).with_name("reading.js" if lifelike else "unguarded.js")
        )
        page = await context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda note: "Security Policy" in note.text and self.errors.append(note.text))
        if prepare:
            await prepare(page)
        await page.goto(self.url + (f"r/{self.code}" if path is None else path))
        # The client starts once it has its texts, which can be after the page has loaded.
        await page.locator("body > div").first.wait_for(state="attached")
        return Guest(page, lifelike)

    async def host(self, setup, size=PHONE, *, way=None, **options):
        """Makes the room from the start page. Picking the card of a `way` ends the game's proposal."""
        guest = await self.guest(size, "", **options)
        await guest.tap(setup)
        await guest.page.wait_for_url(re.compile("/r/"))
        self.code = re.search(r"/r/(\w+)", guest.page.url)[1]
        if way:
            await guest.choose(way.name)
        return guest

    async def player(self, name, size=PHONE, **options):
        guest = await self.guest(size, **options)
        await guest.sit(name)
        return guest

    async def seated_as(self, device, size=PHONE, *, screen=False, **options):
        """A browser for a device that a protocol client made, for tests that begin in mid-game."""
        path = f"r/{device.code}{'/tv' if screen else ''}"
        ticket = f'{{"code": "{device.code}", "token": "{device.token}"}}'
        origin = {"origin": self.url, "localStorage": [{"name": f"codewort:ticket:{path}", "value": ticket}]}
        return await self.guest(size, path, storage_state={"cookies": [], "origins": [origin]}, **options)

    async def drum_roll(self, watcher):
        await watcher.reaches("drum_roll")
        await self.server.advance(DRUM_ROLL_SECONDS)


class Guest:
    def __init__(self, page, lifelike=False):
        self.page, self.lifelike = page, lifelike

    @property
    def front(self):
        """The topmost dialog, or else the page."""
        return self.page.locator("body, dialog[open]").last

    def button(self, name):
        pattern = re.compile(f"^{re.escape(name)}") if isinstance(name, str) else name
        return self.front.get_by_role("button", name=pattern).first

    async def tap(self, *names):
        for name in names:
            if self.lifelike:
                await self.read(name)
            await self.button(name).click()

    async def read(self, name):
        """Lets the time pass in which the tap guard takes a tap on a new button for a slip."""
        await self.button(name).wait_for()
        await self.page.evaluate("letPass(1000)")

    async def confirm(self, name):
        await self.tap(name, either(t.sure, en.sure))

    async def flip(self, name):
        switch = self.front.get_by_role("switch", name=name)
        was = await switch.get_attribute("aria-checked")
        await switch.click()
        await expect(switch).not_to_have_attribute("aria-checked", was)

    async def close(self):
        await self.tap(exactly(either(t.close, en.close)))

    async def change(self, *names):
        """Opens the lobby's dialog for changing the game, and taps on from there."""
        await self.tap(either(t.plan.change, en.plan.change), *names)

    async def choose(self, *names):
        """Makes a choice in that dialog, which ends with the last of `names`, and returns to the lobby."""
        await self.change(*names)
        await expect(self.button(names[-1])).to_have_attribute("aria-pressed", "true")
        await self.close_all()

    async def flip_option(self, name):
        await self.change(either(t.settings.title, en.settings.title))
        await self.flip(name)
        await self.close_all()

    async def close_all(self):
        dialogs = self.page.locator("dialog[open]")
        while count := await dialogs.count():
            await self.close()
            await expect(dialogs).to_have_count(count - 1)

    def field(self, label):
        return self.front.get_by_role("textbox", name=label)

    async def enter(self, label, text):
        await self.field(label).fill(text)
        await self.field(label).press("Enter")

    async def sit(self, name):
        await self.enter(either(t.lobby.yourName, en.lobby.yourName), name)
        await expect(self.page.locator(".whoami")).to_have_text(name)

    def text(self, text):
        """Text that is shown, and not only announced."""
        return self.front.get_by_text(text).and_(self.page.locator(":not(.unseen *)")).first

    async def sees(self, *texts):
        for text in texts:
            await expect(self.text(text)).to_be_visible()

    async def lacks(self, text):
        """The text is nowhere in the page right now, not even in an attribute.

        It does not wait, or a secret that shows for a while would pass. Wait for the screen first."""
        content = await self.page.content()
        assert text not in content if isinstance(text, str) else not text.search(content)

    async def reaches(self, *phases):
        frame = self.page.locator(".frame")
        await expect(frame).to_have_attribute("data-phase", re.compile("|".join(phases)))
        # The game's screens are loaded after the frame.
        await frame.locator("main").first.wait_for(state="attached")
        return await frame.get_attribute("data-phase")

    async def hold(self, name):
        await self.button(name).hover()
        await self.page.mouse.down()
        await expect(self.page.locator(".held .card")).to_be_visible()

    async def let_go(self):
        await self.page.mouse.up()
        await expect(self.page.locator(".held .card")).to_have_count(0)

    async def canvas_point(self, x, y):
        """Where on the screen a point of the canvas is, given in fractions of its side."""
        box = await self.page.locator(".live-canvas canvas").bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    async def draw(self, points):
        await expect(self.page.locator("canvas.drawable")).to_be_visible()
        box, mouse = await self.page.locator(".live-canvas canvas").bounding_box(), self.page.mouse
        for index, (x, y) in enumerate(points):
            await mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
            if index == 0:
                await mouse.down()
        await mouse.up()

    async def sees_ink(self, *points, inked=True):
        """Near each point, since smoothing moves a line a little."""
        await self.page.wait_for_function(
            """([points, inked]) => {
                const canvas = document.querySelector(".live-canvas canvas");
                return canvas && points.every(([x, y]) => {
                    const side = canvas.width, near = Math.ceil(side / 60);
                    const { data } = canvas.getContext("2d")
                        .getImageData(x * side - near, y * side - near, 2 * near, 2 * near);
                    const dark = (alpha, at) => at % 4 === 3 && alpha && data[at - 3] + data[at - 1] < 400;
                    return data.some(dark) === inked;
                });
            }""",
            arg=[points, inked],
            polling=50,
        )

    async def stop_clock(self, ahead=0):
        """From now on the page's timers only run through `page.clock.run_for`."""
        await self.page.clock.pause_at(datetime.now() + timedelta(seconds=3 + ahead))

    @asynccontextmanager
    async def painted(self):
        """For a test that looks at colours. At other times frugal.js leaves the page transparent."""
        await self.page.evaluate("document.documentElement.toggleAttribute('data-painted', true)")
        yield
        await self.page.evaluate("document.documentElement.toggleAttribute('data-painted', false)")

    async def shot(self, name):
        """Keeps a screenshot if CODEWORT_SCREENSHOTS names a folder."""
        if SCREENSHOTS:
            await self.page.screenshot(path=Path(SCREENSHOTS, f"{name}.png"), animations="disabled")


def circle(x, y, radius, steps=24):
    turns = (2 * math.pi * step / steps for step in range(steps + 1))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]
