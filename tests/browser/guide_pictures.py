"""Takes the screenshots of `docs/loslegen.md`: `python -m tests.browser.guide_pictures`."""

import asyncio
import tempfile
from pathlib import Path

from playwright.async_api import expect
from yarl import URL

from codewort.web.site import Site
from tests.browser.chromium import HOST, chromium
from tests.browser.party import LAPTOP, Party
from tests.browser.readme_pictures import take
from tests.browser.texts import ANY, t
from tests.support.server import Server

# Only shown in the invitation. The browsers stay on loopback.
AT_HOME = URL("http://192.168.178.20:8000")


async def play(party):
    laptop = await party.guest(LAPTOP, "", lifelike=True)
    await laptop.sees(t.setups.living_room.name)
    await take(laptop, "loslegen-start")
    await laptop.tap(t.setups.living_room.name)
    await laptop.reaches("lobby")
    party.code = URL(laptop.page.url).parts[2]

    anna = await party.guest(lifelike=True)
    await anna.field(t.lobby.yourName).fill("Anna")
    await take(anna, "loslegen-name")
    await anna.sit("Anna")
    phones = {"Anna": anna}
    for name in ("Ben", "Cem", "Dana"):
        phones[name] = await party.player(name, lifelike=True)
    await laptop.sees("Dana")
    await take(laptop, "loslegen-lobby")
    await laptop.tap(t.lobby.start)

    await anna.field(t.word.field).fill("Erdbeere")
    await take(anna, "loslegen-codewort")
    await anna.enter(t.word.field, "Erdbeere")
    await phones["Cem"].enter(t.word.field, "Fußball")
    called = await laptop.text(t.game.performs(ANY)).inner_text()
    performer = next(phone for name, phone in phones.items() if name in called)
    await performer.tap(t.play.roll)
    await expect(performer.page.locator("button.card")).to_have_count(2)
    await take(performer, "loslegen-begriff")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        server = await Server(Path(folder), seed=3, site=Site(public_url=AT_HOME)).start()
        try:
            async with chromium() as browser:
                await play(Party(browser, f"http://{HOST}:{server.port}/", server))
        finally:
            await server.stop()


if __name__ == "__main__":
    asyncio.run(main())
