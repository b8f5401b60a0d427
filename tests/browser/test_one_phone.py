"""Devices that several players share."""

import pytest
from playwright.async_api import expect

from tests.browser.texts import t


async def test_six_people_play_a_whole_game_on_one_phone(party, server):
    phone = await party.host(t.setups.one_phone.name, way=t.ways.classic, lifelike=True)
    await phone.field(t.lobby.nextName(1)).click()
    for name in ("Anna", "Ben", "Cem", "Dana", "Emil", "Fee"):
        await phone.page.keyboard.type(f"{name}\n")
    await phone.sees(t.lobby.nextName(7))
    await phone.shot("one-lobby")
    await phone.tap(t.lobby.start)

    for team, word in enumerate(("Fußball", "Mädchen")):
        await phone.sees(t.privacy.toTeam(team))
        await phone.shot("one-hand-over")
        await phone.tap(t.privacy.weAre(team))
        await phone.enter(t.word.field, word)

    server.chance.die += ["draw", "mime"]
    await phone.sees(f"Anna {t.play.yourTurn}", t.privacy.takeIt)
    await phone.shot("one-preparing")
    await phone.tap(t.play.roll)
    await phone.sees(t.privacy.onlyFor("Anna"), t.privacy.holdCard)
    await phone.lacks("Staubsauger")
    await phone.hold(t.privacy.holdCard)
    await phone.sees("Staubsauger", "Baumhaus")
    await phone.shot("one-card")
    await phone.let_go()
    await phone.lacks("Staubsauger")
    await phone.tap(t.play.termNumber(1), t.play.turnHourglass)
    await phone.draw([(0.2, 0.2), (0.5, 0.5), (0.8, 0.8)])
    await phone.sees_ink((0.5, 0.5))
    await phone.lacks("Staubsauger")
    await phone.tap(t.play.guessed)
    await party.drum_roll(phone)
    await phone.sees("Staubsauger", t.game.question(["S"], 1))
    await phone.shot("one-reveal")

    await phone.tap(t.play.proceed, t.play.roll, t.play.termNumber(2), "Cem")
    await phone.sees(t.privacy.toPlayer("Cem"))
    await phone.lacks("Kirche")
    await phone.tap(t.privacy.iAm("Cem"))
    await phone.hold(t.privacy.holdTerm)
    await phone.sees("Kirche")
    await phone.let_go()
    await phone.tap(t.play.turnHourglass, t.teams[0])
    await party.drum_roll(phone)
    await phone.tap(t.play.proceed, t.sheet.title)
    await phone.shot("one-notes")
    await phone.tap(t.rack.of(0))
    await expect(phone.page.locator(".rack")).to_have_count(0)
    await phone.tap(t.privacy.weAre(0))
    await phone.sees(t.rack.title)
    await expect(phone.button(t.privacy.holdWord)).to_have_count(0)
    for word in ("FUSSBALL", "MAEDCHEN"):
        await phone.lacks(word)
    await phone.close()
    await phone.close()

    await phone.tap(t.play.attempt)
    await phone.enter(t.word.attemptField, "Mädchen")
    await phone.sees(t.end.cracked(0))


@pytest.mark.slow
async def test_a_child_with_no_phone_sits_on_a_parents(party, server):
    parent = await party.host(t.setups.living_room.name)
    await parent.sit("Mama")
    await parent.shot("phone-host-lobby")
    await parent.tap(t.lobby.addPerson)
    await parent.enter(t.lobby.nextName(2), "Kim")
    await parent.sees("Mama, Kim")
    await parent.tap(t.done)
    rival = await party.player("Opa")
    await party.player("Oma")
    await parent.tap(t.lobby.start)
    await parent.enter(t.word.field, "Fußball")
    await rival.enter(t.word.field, "Mädchen")

    server.chance.die.append("explain")
    await parent.tap(t.play.changePerformer, "Kim")
    await rival.sees(t.game.performs("Kim"))
    await parent.tap(t.play.roll)
    await parent.sees(t.privacy.onlyFor("Kim"))
    await parent.lacks("Hausaufgabe")
    await parent.tap(t.sheet.title)
    await parent.hold(t.privacy.holdWord)
    await expect(parent.page.get_by_role("img", name="FUSSBALL")).to_be_visible()
