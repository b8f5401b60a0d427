"""Together against the game."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.audit import Audit
from tests.browser.party import SMALL_PHONE, TV
from tests.browser.texts import ANY, either, en, t
from tests.support.table import seat_table
from tests.support.twists import no_twists


def any_letters(question):
    """A question is worded differently for one letter and for several."""
    return either(question([ANY]), question([ANY, ANY]))


async def says(guest):
    """The lines come in a file of their own, and have arrived."""
    await expect(guest.page.locator(".remark .speech")).to_have_text(re.compile(r"\w"))


async def play_term(party, phone, verdict):
    party.server.chance.die.append("explain")
    await phone.tap(t.play.roll, t.play.termNumber(1), t.play.turnHourglass, verdict)
    await party.drum_roll(phone)
    await phone.reaches("reveal")


@pytest.mark.slow
async def test_a_couple_on_one_phone_wins_a_game_and_loses_the_rematch(party, server, monkeypatch):
    no_twists(monkeypatch)
    phone = await party.host(t.computer.entry.name)
    await phone.enter(t.lobby.nextName(1), "Anna")
    await phone.enter(t.lobby.nextName(2), "Ben")
    await phone.choose(t.computer.levels.hard.name)
    await phone.sees(t.computer.levels.hard.line)
    await phone.shot("computer-lobby")
    await phone.tap(t.lobby.start)

    await phone.enter(t.word.field, "Blubberz")
    await phone.sees(t.computer.notInDictionary)
    await expect(phone.button(t.word.overrule)).to_have_count(0)
    await phone.shot("computer-choosing")
    await phone.enter(t.word.field, "Fußball")
    await phone.sees(t.game.performs("Anna"), t.computer.beat(3))
    await phone.shot("computer-preparing")
    for _ in range(2):
        await play_term(party, phone, t.play.guessed)
        await phone.sees(any_letters(t.computer.question))
        await phone.tap(t.play.proceed)
    await phone.sees(t.computer.beat(1))
    await play_term(party, phone, t.play.guessed)
    await phone.sees(t.computer.asks(["E"]), t.computer.beat(3))
    await phone.shot("computer-beat")
    await phone.tap(t.play.proceed, t.play.attempt)
    his_word = (await server.state(party.code)).game.teams[1].code_word
    await phone.lacks(his_word)
    await phone.enter(t.word.attemptField, his_word)
    await phone.sees(t.end.cracked(0), t.computer.record(1, 0))
    await phone.shot("computer-won")

    await phone.tap(t.end.rematch)
    await phone.enter(t.word.field, "Fußball")
    await phone.reaches("preparing")
    while not (await server.state(party.code)).game.computer.naming:
        await play_term(party, phone, t.play.giveUp)
        await phone.sees(any_letters(t.computer.asks))
        await phone.shot("computer-asks")
        await phone.tap(t.play.proceed)
    await phone.sees(t.lastAttempt.title, t.computer.fitting(1))
    await expect(phone.button(t.play.roll)).to_have_count(0)
    await phone.shot("computer-last-attempt")
    await phone.tap(t.play.attempt)
    await phone.enter(t.word.attemptField, "Blubberz")
    await phone.sees(t.computer.wins)
    for side in (t.teams[0], t.computer.name):
        await expect(phone.page.get_by_role("img", name=f"{side}: {t.end.wins(1)}")).to_be_visible()
    await phone.shot("computer-lost")
    await phone.tap(t.recap.title)
    await phone.sees(t.computer.deducible("FUSSBALL", ANY))
    await phone.shot("computer-recap")
    await phone.page.keyboard.press("Escape")
    await phone.tap(t.end.lobby)
    await phone.sees(t.computer.levels.hard.line, t.computer.record(1, 1))
    await phone.shot("computer-record")


async def test_too_few_for_two_teams_are_offered_the_game_as_a_rival(party):
    phone = await party.host(t.setups.one_phone.name, way=t.ways.classic)
    await phone.enter(t.lobby.nextName(1), "Anna")
    await phone.sees(t.lobby.nextName(2))
    await phone.tap(t.lobby.start)
    await phone.sees(t.computer.needTwo)
    await phone.enter(t.lobby.nextName(2), "Ben")
    await phone.enter(t.lobby.nextName(3), "Cem")
    await phone.sees(t.lobby.nextName(4))
    await phone.tap(t.lobby.start)
    await phone.sees(t.computer.offer)
    await phone.shot("computer-offer")
    await phone.tap(t.computer.accept)
    await phone.sees(t.computer.levels.normal.line)
    await phone.choose(t.settings.title, "2")
    await phone.sees(t.teams[1])
    await phone.choose(t.ways.computer.name)
    await phone.sees(t.computer.levels.normal.line)
    await phone.tap(t.lobby.start)
    await phone.sees(t.computer.chooseNote)


@pytest.mark.slow
async def test_the_table_shows_his_progress_and_a_wrong_anagram_but_never_the_players_word(
    party, server, network
):
    table = await seat_table(network, size=1, advance=server.advance, computer="normal", preset="quick")
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    phone = await party.seated_as(table.host, SMALL_PHONE, locale="en-GB")
    await tv.sees(t.computer.levels.normal.line)
    await tv.shot("computer-tv-lobby")
    await table.do("start")
    await table.do("choose_word", text="Bodenart")
    for _ in range(2):
        await table.play_turn()
    await tv.sees(any_letters(t.computer.asks), t.computer.fitting(table.game.computer.fitting))
    await tv.shot("computer-tv-beat")
    await phone.shot("computer-small-beat")
    while not table.game.computer.naming:
        await table.play_turn(guessed=False)
    await table.do("proceed")
    await tv.sees(t.lastAttempt.title)
    await says(tv)
    await tv.shot("computer-tv-last-attempt")

    await phone.confirm(en.lastAttempt.waive)
    await tv.sees(t.game.turnOf(0))
    await says(tv)
    await says(phone)
    await tv.lacks("BODENART")
    await tv.shot("computer-tv-wrong")
    await phone.shot("computer-small-wrong")
    await table.do("attempt", text=(await server.state(table.code)).game.teams[1].code_word)
    await tv.sees(t.computer.record(1, 0))
    await tv.shot("computer-tv-won")
    await tv.tap(t.recap.acts.awards)
    await tv.shot("computer-tv-awards")


@pytest.mark.slow
async def test_his_screens_pass_the_audit(party, server, network):
    audit = Audit()
    await audit(await party.guest(path=""), "computer-start")
    tv = await party.host(t.setups.living_room.name, TV, way=t.ways.classic)
    for name in ("Anna", "Ben"):
        await (await network.join(party.code)).do("sit", name=name)
    await tv.tap(t.lobby.start)
    await tv.sees(t.computer.offer)
    await audit(tv, "computer-tv-offer")
    await tv.tap(t.computer.accept)
    await tv.sees(t.computer.levels.normal.line)
    await audit(tv, "computer-tv-lobby")
    await tv.page.close()
    table = await seat_table(network, size=1, advance=server.advance, computer="hard", preset="quick")
    phone = await party.seated_as(table.host)
    await phone.sees(t.computer.levels.hard.line)
    await audit(phone, "computer-lobby")

    for _ in range(3):
        await table.play_turn()
    await phone.sees(any_letters(t.computer.asks), t.computer.fitting(table.game.computer.fitting))
    await audit(phone, "computer-beat")
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    await tv.sees(any_letters(t.computer.asks))
    await audit(tv, "computer-tv-beat")
    while not table.game.computer.naming:
        await table.play_turn(guessed=False)
    await table.do("proceed")
    for name, guest in (("phone", phone), ("tv", tv)):
        await guest.sees(t.lastAttempt.title)
        await audit(guest, f"computer-{name}-last-attempt")
    assert audit.findings == []
