"""A teacher who does not play, and 32 pupils in four teams: three on a tablet each, one on its own phones."""

import pytest
from playwright.async_api import expect

from tests.browser.party import TABLET, TV
from tests.browser.texts import ANY, t

TEAMS = t.teams
WORDS = ["Fußball", "Mädchen", "Gebäude", "Erdbeere"]


@pytest.mark.slow
async def test_a_whole_game_in_a_classroom(party, server, network):
    teacher = await party.host(t.setups.classroom.name, TV, way=t.ways.quick)
    await teacher.flip_option(t.settings.given_names.label)

    tablets = []
    for _ in range(3):
        tablets.append(tablet := await party.guest(TABLET))
        await tablet.sees(t.lobby.nameGiven)
        await tablet.tap(t.lobby.sit, t.lobby.addPerson)
        for seated in range(2, 9):
            await tablet.tap(t.lobby.add)
            await expect(tablet.page.locator(".names button")).to_have_count(seated)
        await tablet.tap(t.done)
    phones = []
    for _ in range(2):
        phones.append(phone := await party.guest())
        await phone.tap(t.lobby.sit)
        await expect(phone.page.locator(".whoami.team-3")).to_be_visible()
    # The others of that team only watch, so they need no browser.
    for _ in range(6):
        await (await network.join(party.code)).do("sit", name="", team=3)
    await phones[0].flip(t.seats.performs.label)
    for team in range(4):
        await expect(teacher.page.locator(f".team-card.team-{team} .name")).to_have_count(8)
    await expect(phones[0].button(t.host.take)).to_have_count(0)
    await teacher.shot("class-lobby")
    await teacher.tap(t.lobby.start)

    for device, word in zip([*tablets, phones[0]], WORDS, strict=True):
        await device.enter(t.word.field, word)
    server.chance.die += ["draw", "explain", "mime", "explain"]

    for tablet, following in zip(tablets, [*tablets[1:], phones[1]], strict=True):
        await tablet.tap(t.play.roll, t.play.termNumber(1), t.play.turnHourglass)
        await teacher.reaches("performing")
        if tablet is tablets[0]:
            await tablet.shot("class-tablet")
            await teacher.tap(t.host.title)
            await teacher.shot("class-host")
            await teacher.tap(t.host.actions.pause)
            await phones[0].sees(t.game.paused)
            await teacher.tap(t.host.actions.resume)
        await tablet.tap(t.play.guessed)
        await party.drum_roll(teacher)
        await teacher.sees(t.game.question([ANY, ANY], ANY))
        await teacher.shot("class-reveal")
        await following.tap(t.play.proceed)

    # The pupil who opted out sat down first, and would otherwise be the one to perform.
    await phones[1].tap(t.play.roll, "Hausaufgabe", t.play.turnHourglass)
    await teacher.tap(t.host.title, t.host.actions.foul)
    await party.drum_roll(teacher)
    await teacher.sees(t.game.verdicts.foul, "Hausaufgabe")
    await tablets[0].tap(t.play.proceed, t.play.attempt)
    await tablets[0].enter(t.word.attemptField, "Erdbeere")
    for guest in (teacher, *tablets, *phones):
        await guest.sees(t.end.cracked(0))
    await teacher.shot("class-finished")
