"""The table screen gives its room to the moment, and plays an attempt and the finale."""

import pytest
from playwright.async_api import expect

from tests.browser.party import LAPTOP
from tests.browser.texts import t
from tests.web.ink import draw, start_drawing

SCREENS = ((1280, 720), (1440, 900), (3840, 2160))
FINALE_PAGE_MS = 8000


async def table_screen(party, table, **options):
    return await party.seated_as(await table.join(screen=True), LAPTOP, screen=True, **options)


async def test_the_drawing_fills_the_height_and_comes_back_beside_its_term(party, server, new_table):
    table = await new_table(4, 2, setup="call")
    pen = await start_drawing(server, table)
    await draw(pen, range(3))
    tv = await table_screen(party, table)
    await tv.reaches("performing")
    for width, height in reversed(SCREENS):
        await tv.page.set_viewport_size({"width": width, "height": height})
        await tv.page.wait_for_function("""() => {
            const { top, bottom, height } = document.querySelector("canvas").getBoundingClientRect();
            return top >= 0 && bottom <= innerHeight && height >= 0.8 * innerHeight;
        }""")
    open_sheets = tv.page.locator(".sheet:has(.alphabet:visible)")
    await expect(open_sheets).to_have_count(0)

    await table.reach("reveal")
    await expect(open_sheets.locator("h2")).to_contain_text([t.teams[0]])
    await expect(open_sheets).to_have_count(1)
    await expect(tv.page.locator(".term-card .lifts")).to_have_text("S")
    replay, term = [await tv.page.locator(part).bounding_box() for part in (".replay", ".term-card")]
    assert replay["x"] + replay["width"] <= term["x"]

    await table.reach("preparing")
    await expect(open_sheets).to_have_count(4)


@pytest.mark.slow
async def test_the_roll_asks_while_a_team_mate_types_and_a_reload_ends_that(party, table):
    await table.reach("preparing")
    typist, performer = await party.seated_as(table.guesser), await party.seated_as(table.performer)
    await typist.tap(t.play.attempt)
    await performer.sees(t.attempt.announced(0), t.play.typing("Cem"))
    await typist.close()
    await performer.sees(t.game.turnOf(0))
    await typist.tap(t.play.attempt)
    await performer.sees(t.attempt.announced(0))
    await typist.page.reload()
    await performer.sees(t.game.turnOf(0))

    await typist.tap(t.play.attempt)
    await performer.confirm(t.play.rollAnyway)
    await typist.reaches("picking")


@pytest.mark.slow
async def test_the_word_is_judged_after_its_tiles_and_the_finale_plays_by_itself(party, server, table):
    await draw(await start_drawing(server, table), range(3))
    await table.reach("preparing")
    tv = await table_screen(party, table, lifelike=True)
    await tv.reaches("preparing")
    await tv.stop_clock()
    await table.reach("finished")
    await tv.sees(t.attempt.by(1))
    await tv.page.clock.run_for(3000)
    for result in (t.end.cracked(1), t.attempt.right, t.end.tally, "cheer"):
        await tv.lacks(result)
    await tv.page.clock.run_for(1000)
    await tv.sees(t.attempt.right)
    await tv.page.clock.run_for(2000)
    await tv.sees(t.end.cracked(1))

    await tv.page.clock.resume()
    await expect(tv.button(t.recap.acts.gallery)).to_be_visible()
    await tv.tap(t.recap.acts.words)
    for shown in (t.recap.honours.fastest_term.title, "Staubsauger", t.recap.race):
        await tv.page.clock.fast_forward(FINALE_PAGE_MS)
        await tv.sees(shown)
    await tv.tap(t.recap.acts.awards)
    await tv.sees(t.recap.honours.fastest_term.title)
