"""What matters is on the screen, when it should be and without scrolling."""

import re

import pytest
from playwright.async_api import expect

from codewort.table.limits import MAX_NAME_LENGTH
from tests.browser.party import SMALL_PHONE, TV
from tests.browser.texts import t

LOW_LAPTOP, LOW_PHONE = (1100, 650), (375, 553)


async def resize(guest, size):
    await guest.page.set_viewport_size({"width": size[0], "height": size[1]})


async def in_sight(*locators):
    for locator in locators:
        await expect(locator).to_be_in_viewport(ratio=0.99, timeout=5000)


@pytest.mark.slow
@pytest.mark.parametrize("open", [False, True])
async def test_a_performer_who_explains_in_writing_need_not_scroll(party, new_table, open):
    party.server.chance.die = ["explain"]
    table = await (await new_table(setup="call")).reach("performing", open=open)
    guest = await party.seated_as(table.performer, LOW_PHONE)
    await guest.reaches("performing")
    for clue in (None, "Das mag niemand"):
        if clue:
            await table.performer.do("clue", text=clue)
            await guest.sees(clue)
        for size in (LOW_LAPTOP, LOW_PHONE):
            await resize(guest, size)
            await guest.shot(f"explaining-{size[0]}-{open}-{bool(clue)}")
            verdict = guest.button(t.teams[1] if open else t.play.guessed)
            await in_sight(guest.page.get_by_role("timer"), guest.field(t.typing.clue), verdict)


@pytest.mark.slow
async def test_one_small_phone_shows_each_hand_over_and_says_what_to_keep_in_mind(party, network):
    party.server.chance.die = ["draw"]
    host = await network.create(setup="one_phone")
    for place, name in enumerate(("Anna", "Ben", "Cem", "Dana")):
        await host.do("sit", name=name, team=place % 2)
    await host.do("start")
    phone = await party.seated_as(host, SMALL_PHONE)
    await phone.tap(t.privacy.weAre(0))
    await phone.sees(t.word.shownOnce)
    await phone.shot("one-phone-word")
    await in_sight(phone.page.locator("form .button").last)
    for team in (0, 1):
        await host.do("deal_word", team=team)
    await phone.reaches("preparing")
    await phone.shot("one-phone-hand-over")
    await in_sight(phone.text(t.privacy.takeIt), phone.button(t.play.roll))
    await phone.tap(t.play.roll)
    await in_sight(phone.button(t.play.termNumber(2)))
    await phone.tap(t.play.termNumber(2), "Ben")
    await in_sight(phone.button(t.privacy.iAm("Ben")))
    await phone.tap(t.privacy.iAm("Ben"))
    await phone.sees(t.play.partnerNote("Anna"))
    await phone.shot("one-phone-partner")


async def test_the_tv_counts_the_names_that_it_has_no_room_for(party, new_table):
    table = await new_table(4, 2)
    for number in range(16):
        await table.host.do("sit", name=f"P{number}".ljust(MAX_NAME_LENGTH, "m"), team=number % 4)
    await table.reach("preparing")
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True, locale="en-GB")
    members = tv.page.locator(".members").first
    await expect(members).to_contain_text(re.compile(r"\+\d$"))
    await tv.shot("tv-crowded")
    hidden = int(await members.locator("b").inner_text())
    names = await members.locator("span").all()
    await in_sight(*names[:-hidden])
    await expect(names[-hidden]).not_to_be_in_viewport(ratio=0.5)
    # Z and D mean nothing in English.
    await expect(tv.page.locator(".die")).to_have_count(3)
    await expect(tv.page.locator(".die [data-letter]")).to_have_count(0)


@pytest.mark.slow
async def test_a_guests_phone_shows_the_drawing_the_answer_in_its_time_and_an_early_end(party, new_table):
    party.server.chance.die = ["draw"]
    table = await (await new_table(rules={"free_letters": True})).reach("ready")
    phone = await party.seated_as(table.guesser, lifelike=True)
    await phone.tap(t.sheet.title)
    await expect(phone.page.locator("dialog[open]")).to_be_visible()
    await table.reach("performing")
    await expect(phone.page.locator("dialog[open]")).to_have_count(0)

    await table.reach("drum_roll")
    await phone.stop_clock()
    await table.reach("asking")
    await table.do("pick_letter", letter="E")
    await phone.reaches("reveal")
    score = phone.page.locator(".standings .score").first
    assert await score.inner_text() == "0/8"
    await phone.page.clock.run_for(2000)
    await expect(score).to_have_text("2/8")
    await phone.page.clock.resume()

    await table.do("end_game")
    await phone.sees(t.end.leading([0]), t.end.whoGoesOn("Anna"), "2/8")
    await phone.shot("phone-ended-early")


@pytest.mark.slow
async def test_the_host_who_prints_is_warned_of_boxes(party, table):
    entries = [{"text": text} for text in ("Igel", "Reh", "Fuchs", "Hase", "Maus", "Katze 🐱")]
    deck = {"title": "Tiere", "lang": "de", "entries": entries}
    saved = await table.host.request("POST", "/decks", json=deck)
    await table.do("configure", decks=[saved.json["key"]])
    host = await party.seated_as(table.host)
    await host.change(t.decks.title, "PDF, A4")
    await host.sees(t.decks.unprintable(1, ["Katze 🐱"]))
