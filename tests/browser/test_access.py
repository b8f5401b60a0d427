"""Playing without a pointer, without sight of the screen, or without colour."""

import re
from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.browser.party import LAPTOP, TV
from tests.browser.texts import in_order, t

MOST_TABS = 60


async def tab_to(guest, control):
    await expect(control).to_be_enabled()
    for _ in range(MOST_TABS):
        if await control.evaluate("control => control === document.activeElement"):
            return
        await guest.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


async def press(guest, *names):
    for name in names:
        await tab_to(guest, guest.button(name))
        await guest.page.keyboard.press("Enter")


async def write(guest, label, text):
    await tab_to(guest, guest.field(label))
    await guest.page.keyboard.type(f"{text}\n")


@pytest.mark.slow
async def test_a_whole_game_is_played_by_keyboard(party, server):
    laptop = await party.guest(LAPTOP, "")
    await press(laptop, t.setups.one_phone.name)
    for number, name in enumerate(("Anna", "Ben", "Cem", "Dana"), 1):
        await write(laptop, t.lobby.nextName(number), name)
    await laptop.sees(t.lobby.nextName(5))
    await press(laptop, t.lobby.start, t.privacy.weAre(0))
    await write(laptop, t.word.field, "Fußball")
    await press(laptop, t.privacy.weAre(1))
    await write(laptop, t.word.field, "Mädchen")

    server.chance.die.append("mime")
    await press(laptop, t.play.roll)
    await laptop.sees(t.privacy.onlyFor("Anna"))
    await laptop.page.keyboard.press("Tab")
    await expect(laptop.button(t.privacy.holdCard)).to_be_focused()
    await laptop.page.keyboard.down("Space")
    await laptop.sees("Elefant")
    await laptop.page.keyboard.up("Space")
    await expect(laptop.page.locator(".held .card")).to_have_count(0)
    await laptop.lacks("Elefant")
    await press(laptop, t.play.termNumber(1), t.play.turnHourglass, t.play.guessed)
    await party.drum_roll(laptop)
    await press(
        laptop,
        t.play.proceed,
        t.sheet.title,
        t.rack.of(0),
        t.privacy.weAre(0),
        t.rack.slot(3, "", "empty"),
        t.rack.tile("E"),
    )
    await expect(laptop.button(t.rack.slot(3, "E", "tile"))).to_be_visible()
    for dialogs in (1, 0):
        await laptop.page.keyboard.press("Escape")
        await expect(laptop.page.locator("dialog")).to_have_count(dialogs)
    await expect(laptop.button(t.sheet.title)).to_be_focused()

    await press(laptop, t.play.attempt)
    await write(laptop, t.word.attemptField, "Fußball")
    await laptop.sees(t.end.cracked(1))


async def test_turns_time_and_reveals_are_announced(party, server, table):
    server.chance.die.append("mime")
    await table.reach("preparing")
    phone = await party.seated_as(table.guesser)

    async def hears(text):
        await expect(phone.page.get_by_role("status").filter(has_text=text)).to_have_count(1)

    await hears(f"{t.game.turnOf(0)}. {t.game.performs('Anna')}")
    await table.reach("performing")
    await hears(in_order(t.modes.mime.doing(["Anna"]), t.game.teamGuesses(0)))
    for passed, left in ((31, 30), (20, 10)):
        await table.advance(passed)
        await table.do("lock", locked=False)
        await hears(t.game.secondsLeft(left))
    await table.advance(10)
    await hears(t.game.timeUp)
    await table.reach("reveal")
    await hears(re.compile(re.escape(f"{t.game.termWas} Elefant.") + "$"))
    await hears(re.compile("^" + re.escape(f"E: {t.game.found(2)}")))
    await table.reach("finished")
    await hears(in_order(t.end.cracked(1), f"{t.end.wordOf(0)}: FUSSBALL"))


async def grey_levels(guest, element):
    """A screenshot of the element, shrunk to 24 × 24 shades of grey from 0 to 1."""
    async with guest.painted():
        screenshot = await element.screenshot(animations="disabled")
    return await guest.page.evaluate(
        """async (png) => {
            const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
            const pen = new OffscreenCanvas(24, 24).getContext("2d");
            pen.filter = "grayscale(1)";
            pen.drawImage(image, 0, 0, 24, 24);
            return [...pen.getImageData(0, 0, 24, 24).data].filter((_, at) => at % 4 === 0).map(v => v / 255);
        }""",
        list(screenshot),
    )


def share_that_differs(one, other):
    return sum(abs(a - b) > 0.25 for a, b in zip(one, other, strict=True)) / len(one)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_teams_and_the_states_of_a_letter_differ_in_greyscale(party, server, new_table, scheme):
    table = await new_table(4, 2, rules={"free_letters": True})
    for _ in range(2):
        await table.reach("asking")
        await table.do("pick_letter", letter="E")
    await table.reach("preparing")
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True, color_scheme=scheme)
    await tv.shot(f"tv-four-teams-{scheme}")

    mascots = [f".sheet.team-{team} header .mascot" for team in range(4)]
    letters = [f".alphabet .{state}[data-letter=E]" for state in ("found", "absent")] + [
        ".sheet.team-3 [data-letter=E]"
    ]
    for selectors, least in ((mascots, 0.15), (letters, 0.08)):
        pictures = [await grey_levels(tv, tv.page.locator(selector)) for selector in selectors]
        assert min(share_that_differs(*pair) for pair in combinations(pictures, 2)) > least
