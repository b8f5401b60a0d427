"""Each phone has one job, and the lobby shows where the letters come from."""

import pytest
from playwright.async_api import expect

from tests.browser.party import SMALL_PHONE, TV
from tests.browser.test_in_sight import in_sight
from tests.browser.texts import t


async def count_buzzes(page):
    await page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")


async def test_the_performer_is_called_and_a_rival_puzzles_until_the_steal(party, table):
    party.server.chance.die = ["draw"]
    await table.reach("preparing")
    anna = await party.seated_as(table.performer, SMALL_PHONE, prepare=count_buzzes)
    ben = await party.seated_as(table.team(1)[0], SMALL_PHONE, prepare=count_buzzes)
    await in_sight(anna.text(t.play.yourTurn), anna.button(t.play.roll))

    await table.reach("performing")
    await ben.sees(t.play.prompts.maySteal)
    await in_sight(ben.page.get_by_role("timer"), ben.page.locator("canvas"), ben.button(t.rack.shuffle))
    await ben.tap(t.rack.slot(8, "", "empty"))
    await in_sight(ben.page.locator(".keypad"))
    await ben.front.get_by_role("button", name="N", exact=True).click()
    await expect(ben.button(t.rack.slot(8, "N", "pencil"))).to_be_visible()
    assert await ben.page.evaluate("buzzes") == 0

    await table.reach("stealing")
    await ben.sees(t.play.prompts.steal)
    await expect(ben.page.locator(".rack")).to_have_count(0)
    for phone in (anna, ben):
        await phone.page.wait_for_function("() => buzzes === 1", polling=50)


@pytest.mark.slow
async def test_the_stage_stays_where_it_is_when_the_button_to_go_on_appears(party, table):
    await table.reach("drum_roll")
    phone = await party.seated_as(table.team(1)[0], lifelike=True)
    await phone.reaches("drum_roll")
    await phone.stop_clock()
    await table.reach("reveal")
    await phone.reaches("reveal")
    await expect(phone.button(t.play.proceed)).to_have_count(0)
    before = await phone.page.locator(".stage").bounding_box()
    await phone.page.clock.run_for(3000)
    await expect(phone.button(t.play.proceed)).to_be_visible()
    assert await phone.page.locator(".stage").bounding_box() == before


@pytest.mark.slow
async def test_a_player_takes_up_the_word_that_a_team_mate_has_typed(party, table):
    await table.reach("choosing")
    anna, cem = [await party.seated_as(device, SMALL_PHONE) for device in table.team(0)]
    await anna.field(t.word.field).fill("Fußball")
    await cem.tap("FUSSBALL Anna")
    await expect(anna.button("FUSSBALL Anna, Cem")).to_be_visible()
    await cem.tap(t.word.choose)
    await anna.sees(t.game.hasWord(0))
    await table.sync()
    assert table.host.view.you.teams[0].code_word == "FUSSBALL"


@pytest.mark.slow
async def test_the_tvs_lobby_plays_the_example_in_under_half_a_minute_and_can_stop_it(party, table):
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True, reduced_motion="no-preference")
    await tv.tap(t.example.stop)
    await tv.sees(t.example.terms[0].upper(), t.game.found(1), t.example.captions.win)
    await tv.stop_clock()
    await tv.tap(t.example.play)
    seen = []
    for _ in range(60):
        caption = await tv.page.locator(".caption").inner_text()
        seen += [caption] if [caption] != seen[-1:] else []
        await tv.page.clock.run_for(500)
    assert len(set(seen)) == 6
    assert seen[6] == seen[0]
