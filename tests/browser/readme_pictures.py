"""Plays a game and takes the README's screenshots: `python -m tests.browser.readme_pictures`."""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from tests.browser.chromium import HOST, chromium
from tests.browser.film import Film
from tests.browser.party import LAPTOP, TV, Party, circle
from tests.browser.texts import en
from tests.support.devices import Network
from tests.support.server import Server
from tests.support.table import seat_table

IMAGES = Path(__file__).parents[2] / "docs/images"
STROKE_MS = 220
WORDS = ("Elephant", "Umbrella", "Hospital")
WAVE = [(0.06 + 0.04 * step, 0.9 + 0.02 * (-1) ** step) for step in range(23)]
LIGHTHOUSE = {
    en.ink.colors.black: [
        [(0.36, 0.84), (0.39, 0.6), (0.42, 0.36)],
        [(0.58, 0.36), (0.61, 0.6), (0.64, 0.84)],
        [(0.38, 0.36), (0.5, 0.35), (0.62, 0.36)],
        [(0.28, 0.85), (0.4, 0.835), (0.6, 0.84), (0.72, 0.85)],
        [(0.44, 0.35), (0.44, 0.29), (0.44, 0.22)],
        [(0.56, 0.35), (0.56, 0.29), (0.56, 0.22)],
        [(0.4, 0.22), (0.45, 0.16), (0.5, 0.11), (0.55, 0.16), (0.6, 0.22), (0.5, 0.22), (0.4, 0.22)],
    ],
    en.ink.colors.red: [
        [(0.42 - y / 8, 0.44 + y), (0.5, 0.43 + y), (0.58 + y / 8, 0.41 + y)] for y in (0.04, 0.16, 0.28)
    ],
    en.ink.colors.yellow: [circle(0.5, 0.29, 0.025)]
    + [[(0.5 + s * 0.11, 0.29 + y / 4), (0.5 + s * 0.4, 0.29 + y)] for s in (-1, 1) for y in (-0.1, 0, 0.1)],
    en.ink.colors.blue: [WAVE],
}

BLACK, RED, BLUE, GREEN, YELLOW, BROWN, PINK = range(7)
HOUSE = [
    (BLACK, [(0.25, 0.48), (0.26, 0.85), (0.75, 0.84), (0.74, 0.48)]),
    (RED, [(0.17, 0.5), (0.5, 0.16), (0.83, 0.49), (0.17, 0.5)]),
    (BROWN, [(0.35, 0.84), (0.35, 0.63), (0.47, 0.62), (0.48, 0.84)]),
    (BLUE, circle(0.61, 0.64, 0.06)),
]
SNOWMAN = [
    (BLUE, circle(0.5, 0.7, 0.2)),
    (BLUE, circle(0.5, 0.37, 0.13)),
    (BLACK, [(0.35, 0.25), (0.65, 0.24), (0.58, 0.24), (0.58, 0.1), (0.42, 0.1), (0.42, 0.24)]),
    (RED, [(0.5, 0.38), (0.68, 0.41), (0.5, 0.42)]),
    (BLACK, circle(0.45, 0.33, 0.008)),
    (BLACK, circle(0.55, 0.33, 0.008)),
    (BROWN, [(0.32, 0.6), (0.14, 0.47)]),
]
SAILING_BOAT = [
    (BROWN, [(0.17, 0.68), (0.83, 0.67), (0.7, 0.83), (0.3, 0.84), (0.17, 0.68)]),
    (BLACK, [(0.48, 0.67), (0.49, 0.12)]),
    (GREEN, [(0.53, 0.17), (0.8, 0.6), (0.53, 0.61), (0.53, 0.17)]),
    (BLUE, WAVE),
]
FLOWER = [
    (GREEN, [(0.5, 0.44), (0.48, 0.66), (0.5, 0.9), (0.68, 0.67), (0.56, 0.71), (0.5, 0.88)]),
    *((PINK, circle(x, y, 0.08)) for x, y in circle(0.5, 0.34, 0.16, steps=6)[1:]),
    (YELLOW, circle(0.5, 0.34, 0.07)),
]


async def take(guest, name):
    """The screens are flat colours, so a palette makes the file much smaller at little cost."""
    picture = Image.open(io.BytesIO(await guest.page.screenshot(animations="disabled"))).convert("RGB")
    picture.thumbnail(LAPTOP, Image.Resampling.LANCZOS)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(IMAGES / f"{name}.png", optimize=True)


async def send_drawing(device, strokes):
    for n, (color, line) in enumerate(strokes):
        points = [round(1000 * each) for point in line for each in point]
        ink = {"type": "ink", "op": "start", "round": device.game.round.id, "seat": device.seat.id, "n": n}
        await device.socket.send_json({**ink, "color": color, "width": 18, "points": with_corners(points)})


def with_corners(points):
    """A line is smoothed through its points, so a corner stays sharp only if its point is repeated."""
    pairs = zip(points[::2], points[1::2], strict=True)
    return points if len(points) > 20 else [each for pair in pairs for each in pair * 2]


async def play_at_once(party, server, table):
    await table.reach("preparing")
    server.chance.die.append("draw")
    await table.reach("performing")
    screen = await table.join(screen=True)
    tv = await party.seated_as(screen, TV, screen=True, locale="en-GB", lifelike=True)
    await tv.reaches("watching")
    await tv.page.mouse.click(1, TV[1] / 2)
    for team, strokes in enumerate((HOUSE, SNOWMAN, SAILING_BOAT, FLOWER)):
        await send_drawing(table.performer_of(team), strokes)
    await table.advance(19)
    await table.performer_of(1).do("guessed", team=1)
    await table.advance(DRUM_ROLL_SECONDS)
    await tv.sees(en.atOnce.status.first)
    await take(tv, "at-once")


async def play(party, server, table):
    await table.reach("choosing")
    for team, word in enumerate(WORDS):
        await table.team(team)[0].do("choose_word", text=word)
    for turn in range(27):
        await table.reach("performing")
        await table.advance(12 + turn)
        await table.reach("reveal")

    look = {"locale": "en-GB", "lifelike": True}
    moving = {**look, "reduced_motion": "no-preference"}
    tv = await party.seated_as(await table.join(screen=True), LAPTOP, screen=True, **moving)
    while True:
        server.chance.die.append("draw")
        await table.reach("picking")
        if "Lighthouse" in (terms := [term.text for term in table.performer.seat.terms]):
            break
        await table.do("skip")
    performer = await party.seated_as(table.performer, **look)
    await expect(performer.page.locator("button.card")).to_have_count(2)
    await take(performer, "card")

    await table.do("pick_term", index=terms.index("Lighthouse"))
    await table.reach("performing")
    # A tap gives the table screen its sound, so that it stops asking for one.
    await tv.page.mouse.click(1, LAPTOP[1] / 2)
    film = Film(tv.page)
    for colour, strokes in LIGHTHOUSE.items():
        await performer.tap(colour)
        for stroke in strokes:
            await performer.draw(stroke)
            await table.advance(1)
            await table.do("lock", locked=False)
            await film.add_still(STROKE_MS)
    await film.add_still(4 * STROKE_MS)
    await take(performer, "drawing")

    await film.record(table.reach("drum_roll"), seconds=1)
    await film.record(table.reach("reveal"), seconds=5)
    film.save(IMAGES / "turn.webp")
    phone = await party.seated_as(table.guesser, color_scheme="dark", **look)
    await expect(phone.page.locator(".stamp")).to_be_visible()
    await take(phone, "reveal")
    await table.reach("preparing")
    await performer.tap(en.sheet.title)
    for _ in range(2):
        await performer.page.locator(".loose .tile:enabled").first.click()
        await table.sync()
    await take(performer, "workbench")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        server = await Server(Path(folder), seed=5).start()
        try:
            async with Network(server.url) as network, chromium() as browser:
                party = Party(browser, f"http://{HOST}:{server.port}/", server)
                table = await seat_table(network, 3, 3, advance=server.advance, lang="en")
                await play(party, server, table)
                for context in browser.contexts:
                    await context.close()
                table = await seat_table(network, 4, 3, advance=server.advance, lang="en", at_once=True)
                await play_at_once(party, server, table)
        finally:
            await server.stop()


if __name__ == "__main__":
    asyncio.run(main())
