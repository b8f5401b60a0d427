"""Rivals play along on their phones, and the table screen shows how they did."""

import pytest
from playwright.async_api import expect

from tests.browser.party import PHONE, SMALL_PHONE, TV, circle
from tests.browser.test_in_sight import in_sight
from tests.browser.texts import en, t

WRONG = ("Toaster", "Ein betrunkener Pinguin auf Rollschuhen", "Oma beim Yoga")


async def test_a_rival_locks_in_a_guess_beside_the_rack_and_learns_the_result_at_the_reveal(party, new_table):
    party.server.chance.die = ["draw"]
    table = await (await new_table(play_along=True)).reach("performing")
    ben = await party.seated_as(table.team(1)[0], SMALL_PHONE)
    await ben.sees(t.sideGuesses.prompt.title)
    await ben.shot("side-guess-small")
    await in_sight(ben.field(t.sideGuesses.field), ben.page.locator("canvas"), ben.button(t.rack.shuffle))
    rack = await ben.page.locator(".rack").bounding_box()

    await ben.enter(t.sideGuesses.field, table.performer.seat.terms[0].headword)
    await ben.sees(t.sideGuesses.own.sealed, t.play.prompts.maySteal)
    await ben.shot("side-guess-small-locked")
    assert await ben.page.locator(".rack").bounding_box() == pytest.approx(rack, abs=2)

    await table.advance(10)
    await table.reach("reveal")
    await ben.sees(t.sideGuesses.own.right, t.sideGuesses.hadIt(["Ben"]))
    await ben.shot("side-guess-small-reveal")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["draw", "mime"])
async def test_the_table_screen_has_room_for_the_guesses_and_gives_the_award(
    party, new_table, mode, monkeypatch
):
    # One turn in which six are right would earn no award, so its rules are loosened.
    monkeypatch.setattr("codewort.table.side_guesses.views.LEAST_RIGHT_FOR_AWARD", 1)
    monkeypatch.setattr("codewort.table.side_guesses.views.most_holders", lambda players: players)
    party.server.chance.die = [mode]
    table = await (await new_table(teams=4, size=3, play_along=True, preset="quick")).reach("performing")
    rivals = [device for device in table.devices if device.seat.team != table.game.turn.team]
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    phone = await party.seated_as(rivals[0], PHONE, locale="en-GB")
    await phone.sees(en.sideGuesses.prompt.title)
    await phone.shot(f"side-guess-{mode}")
    await phone.enter(en.sideGuesses.field, WRONG[0])
    await phone.sees(en.sideGuesses.own.sealed)
    term = table.performer.seat.terms[0].headword
    for device, text in zip(rivals[1:], (*WRONG[1:], *[term] * 6), strict=True):
        await device.do("lock_in_guess", text=text)
    if mode == "draw":
        artist = await party.seated_as(table.performer)
        await artist.draw(circle(0.5, 0.5, 0.3))
        await tv.sees_ink((0.8, 0.5))
    await table.advance(10)
    await tv.lacks(WRONG[0])

    await table.reach("reveal")
    await tv.sees(*WRONG)
    await phone.sees(en.sideGuesses.own.wrong)
    await tv.shot(f"side-guess-{mode}-tv")
    await phone.shot(f"side-guess-{mode}-reveal")
    scene = await tv.page.locator(".lifting").bounding_box()
    assert scene["y"] + scene["height"] <= (await tv.page.locator(".side-guesses").bounding_box())["y"]

    await table.do("end_game")
    await tv.tap(t.recap.acts.awards)
    await tv.sees(t.sideGuesses.award.title)
    await tv.shot(f"side-guess-{mode}-award")


@pytest.mark.slow
async def test_a_new_room_has_it_on_and_the_host_can_switch_it_off(party):
    host = await party.host(t.setups.living_room.name, way=t.ways.classic)
    await host.change(t.settings.title)
    await expect(host.front.get_by_role("switch", name=t.settings.play_along.label)).to_be_checked()
    await host.flip(t.settings.play_along.label)
    assert not (await party.server.state(party.code)).settings.play_along
    await host.flip(t.atOnce.setting.label)
    await expect(host.front.get_by_role("switch", name=t.settings.play_along.label)).to_have_count(0)
