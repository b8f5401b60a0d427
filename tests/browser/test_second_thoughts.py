"""What a host or a teacher can put right, and what a guest gets back."""

import pytest
from playwright.async_api import expect

from tests.browser.party import TV, circle
from tests.browser.texts import t


async def test_a_rematch_leaves_the_recap_in_the_menu(party, table):
    await table.play_turn()
    await table.reach("finished")
    guest = await party.seated_as(table.devices[1])
    await guest.tap(t.recap.title)
    await expect(guest.page.locator("dialog .chart")).to_be_visible()

    await table.do("start")

    await guest.sees(t.earlierGame.inMenu)
    await guest.tap(t.menu.title, t.earlierGame.recap)
    await expect(guest.page.locator("dialog .chart")).to_be_visible()
    await guest.shot("earlier-recap")


@pytest.mark.slow
async def test_a_teacher_takes_an_attempt_and_a_drawing_off_the_projector(server, party, new_table):
    table = await new_table(setup="classroom")
    server.chance.first_team = 1
    server.chance.die = ["draw"]
    await table.reach("preparing")
    await table.do("attempt", text="Bloedman")
    await table.reach("performing")
    projector = await party.seated_as(await table.join(screen=True), TV, screen=True)
    teacher = await party.seated_as(table.host)
    pupil = await party.seated_as(table.performer)
    await pupil.draw(circle(0.5, 0.5, 0.3))
    await projector.sees_ink((0.8, 0.5))

    await teacher.tap(t.hiding.title)
    await teacher.shot("hiding")
    await teacher.tap(t.hiding.drawing)
    await projector.sees_ink((0.8, 0.5), inked=False)
    await teacher.tap(t.hiding.title, "BLOEDMAN")
    await table.reach("preparing")

    await projector.sees("••••••••")
    await projector.lacks("BLOEDMAN")
    await projector.shot("hidden")


@pytest.mark.slow
async def test_the_host_gives_the_verdict_for_a_performer_whose_phone_has_died(server, party, table):
    server.chance.first_team = 1
    await table.reach("performing")
    host = await party.seated_as(table.host)
    await table.drop(table.performer)

    await host.button(t.game.gotIt(1)).wait_for()
    await host.shot("verdict-by-host")
    await host.tap(t.game.gotIt(1))
    await host.reaches("drum_roll")
