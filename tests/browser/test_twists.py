"""Twists on the screens."""

import pytest
from playwright.async_api import expect

from codewort.rules.twists.catalogue import TWISTS
from tests.browser.party import TV, circle
from tests.browser.texts import ANY, t
from tests.support.table import seat_table
from tests.support.twists import force_twist

LINE = [(0.2, 0.3), (0.25, 0.3), (0.3, 0.3)]
OTHER_LINE = [(0.2, 0.7), (0.25, 0.7), (0.3, 0.7)]


@pytest.fixture
def server_options():
    return {}


@pytest.fixture
def twisted(party, server, network, monkeypatch):
    async def begin(name, **settings):
        """The table, the performer's phone and the TV, with the hourglass turned."""
        force_twist(monkeypatch, name)
        server.chance.die = [TWISTS[name].modes[0]]
        table = await seat_table(network, advance=server.advance, twists=True, **settings)
        await table.reach("preparing")
        tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
        phone = await party.seated_as(table.performer)
        texts = getattr(t.twists.each, name)
        await tv.sees(texts.name, texts.how)
        await table.reach("performing")
        await phone.reaches("performing")
        await phone.sees(texts.how)
        return table, phone, tv

    return begin


async def test_a_blind_drawing_shows_to_all_but_its_artist_until_the_reveal(twisted):
    table, phone, tv = await twisted("blind")
    await phone.draw(LINE)
    await tv.sees_ink(LINE[1])
    await phone.page.reload()
    await phone.sees(t.twists.covered)
    await phone.sees_ink(LINE[1], inked=False)
    await table.reach("reveal")
    await expect(phone.page.locator(".replay")).to_be_visible()


@pytest.mark.slow
async def test_after_one_line_the_pen_draws_only_when_that_is_undone_and_a_reload_changes_nothing(twisted):
    _, phone, tv = await twisted("one_line")
    await phone.draw(LINE)
    await tv.sees_ink(LINE[1])
    await phone.page.reload()
    await phone.sees_ink(LINE[1])
    await phone.draw(OTHER_LINE)
    await phone.sees(t.twists.lineIsOver)
    await phone.sees_ink(OTHER_LINE[1], inked=False)
    await phone.tap(t.ink.undo)
    await phone.draw(OTHER_LINE)
    await tv.sees_ink(OTHER_LINE[1])
    await tv.sees_ink(LINE[1], inked=False)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "inked"), [("mirror", (0.75, 0.3)), ("fat_pen", (0.25, 0.335))])
async def test_the_pen_does_what_the_twist_says(twisted, name, inked):
    _, phone, tv = await twisted(name)
    await phone.draw(LINE)
    await tv.sees_ink(inked)


@pytest.mark.slow
@pytest.mark.parametrize("at_once", [False, True])
async def test_ink_fades_on_the_tv_and_the_gallery_still_has_it(twisted, at_once):
    table, phone, tv = await twisted("fading", at_once=at_once)
    await phone.draw(LINE)
    await tv.sees_ink(LINE[1])
    await tv.sees_ink(LINE[1], inked=False)
    await table.reach("reveal")
    await table.do("end_game")
    await tv.tap(t.recap.acts.gallery)
    await tv.page.locator(".gallery .replay").first.wait_for(state="attached")


@pytest.mark.slow
async def test_a_typed_line_that_breaks_the_twist_comes_back_with_the_rule(twisted, server):
    _, phone, tv = await twisted("few_words", typed=True)
    await phone.enter(t.typing.clue, "eins zwei drei vier fünf")
    await tv.sees(t.twists.wordsLeft(2))
    await phone.enter(t.typing.clue, "sechs sieben acht")
    await phone.sees(t.twists.refused(ANY))
    await expect(phone.field(t.typing.clue)).to_have_value("sechs sieben acht")


@pytest.mark.slow
async def test_a_lightning_round_deals_term_after_term_and_reveals_them_together(twisted, party):
    table, phone, tv = await twisted("lightning")
    terms = []
    for verdict in (t.play.guessed, t.twists["pass"], t.play.guessed):
        await phone.reaches("performing")
        await table.sync()
        terms.append(table.performer.seat.terms[0].text)
        if len(terms) > 1:
            await expect(phone.page.locator(".next-term")).to_be_visible()
            await tv.sees_ink((0.7, 0.5), inked=False)
        await phone.draw(circle(0.5, 0.5, 0.2, steps=8))
        await phone.shot(f"lightning-{len(terms)}")
        await phone.tap(verdict)
        await party.drum_roll(tv)
    await tv.sees(t.twists.tally(2, 3), *terms)
    await expect(tv.page.locator(".lightning-terms .replay")).to_have_count(3)
    await tv.shot("lightning-reveal-tv")
    await phone.shot("lightning-reveal-phone")


@pytest.mark.slow
async def test_twists_come_with_every_preset_but_classic_and_have_a_switch(party, server):
    host = await party.host(t.setups.one_phone.name)

    for preset, on in ((t.ways.quick, True), (t.ways.classic, False)):
        await host.change(preset.name, t.settings.title)
        await expect(host.front.get_by_role("switch", name=t.twists.setting.label)).to_be_checked(checked=on)
        await host.close_all()
    await host.flip_option(t.twists.setting.label)
    assert (await server.state(party.code)).settings.twists


@pytest.mark.slow
async def test_a_phone_that_all_share_keeps_the_next_term_hidden_and_a_blind_drawing_in_sight(
    party, server, network, monkeypatch
):
    force_twist(monkeypatch, "lightning")
    server.chance.die = ["draw"]
    device = await network.create(setup="one_phone", lang="de")
    await device.do("configure", twists=True, computer="easy")
    for name in ("Anna", "Ben"):
        await device.do("sit", name=name, team=0)
    await device.do("start")
    await device.do("choose_word", by=device.view.you.seats[0].id, text="FUSSBALL")
    phone = await party.seated_as(device)

    async def perform():
        await phone.tap(t.play.roll, t.play.termNumber(1), t.play.turnHourglass)

    await perform()
    await phone.tap(t.play.guessed)
    await party.drum_roll(phone)
    await phone.sees(t.twists.peek(t.privacy.peek))
    await phone.lacks((await server.state(device.code)).game.turn.round.term.text)
    force_twist(monkeypatch, "blind")
    await phone.tap(t.play.foul)
    await party.drum_roll(phone)
    await phone.sees(t.twists.tally(1, 2))
    await phone.tap(t.play.proceed)
    await phone.sees(t.twists.each.blind.how)
    await perform()
    await phone.draw(LINE)
    await phone.sees_ink(LINE[1])
