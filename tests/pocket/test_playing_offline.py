"""After one visit, whole games are played with the site's host switched off."""

import pytest

from tests.browser.webkit import webkit
from tests.decks.workbooks import xlsx
from tests.pocket.visits import (
    begin_round,
    choose_words,
    en,
    enter_names,
    guess_term,
    is_back_in,
    is_ready,
    miss_term,
    t,
)

pytestmark = pytest.mark.slow


async def lacks_all(phone, *texts):
    for text in texts:
        await phone.lacks(text)


async def test_four_players_and_then_a_couple_play_to_the_end_in_chromium(phones, static_host):
    phone = await phones.guest(path="")
    await is_ready(phone)
    await lacks_all(phone, t.start.join, t.start.asTable, t.setups.call.name, t.setups.classroom.name)
    await phone.sees(t.pocket.elsewhere)
    session = await phone.page.context.new_cdp_session(phone.page)
    manifest = await session.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (f"{static_host.url}manifest.json", [])
    assert not [path for path in static_host.asked if path.startswith("engine/later/")]
    await static_host.stop()

    await add_a_list(phone)
    await play_in_teams(phone)
    await phone.tap(t.menu.title)
    await phone.sees(t.rules.title)
    await phone.lacks(t.invite.scan)
    await phone.tap(t.toStart)
    await lose_to_the_computer(phone)


async def add_a_list(phone):
    """Only a workbook needs a file that the first visit has not brought."""
    terms = ["Leuchtturm", "Gartenzwerg", "Regenwurm", "Schneemann", "Fahrrad", "Kaktus"]
    await phone.tap(t.myLists.title)
    await phone.sees(t.myLists.none)
    await phone.lacks(t.myLists.link.title)
    await phone.tap(t.myLists.add)
    workbook = {"name": "Urlaub.xlsx", "mimeType": "", "buffer": xlsx(Begriffe=[[term] for term in terms])}
    await phone.front.locator("input[type=file]").set_input_files(workbook)
    await phone.sees(t.refusals.busy)
    await phone.field(t.lists.paste).fill("\n".join(terms))
    await phone.tap(t.lists.read, t.lists.save)
    await phone.sees(t.myLists.howToPlay)
    await phone.tap(t.toStart)


async def play_in_teams(phone):
    await phone.tap(t.pocket.teams.name)
    await phone.reaches("lobby")
    await enter_names(phone, "Anna", "Ben", "Cem", "Dana")
    await phone.change()
    await phone.sees(t.plan.proposed)
    await phone.lacks(t.ways.at_once.name)
    await phone.tap(t.settings.title)
    await phone.sees(t.settings.mime.label)
    await lacks_all(phone, t.settings.typed.label, t.settings.locked.label, t.setups.call.name)
    await phone.close()
    await phone.tap(t.decks.title)
    await phone.sees(t.decks.own)
    await phone.lacks("PDF")
    await phone.close_all()
    await phone.tap(t.lobby.start)
    await choose_words(phone, "Fußball", "Mädchen")
    await begin_round(phone)
    await guess_term(phone)

    # There is no host to ask for this address, nor for any file.
    await phone.page.reload()
    await is_back_in(phone, "reveal")
    await phone.tap(t.play.proceed)
    await phone.reaches("preparing")
    foxes_are_on = await phone.page.locator(".stage.team-0").count()
    await phone.tap(t.play.attempt)
    await phone.enter(t.word.attemptField, "Mädchen" if foxes_are_on else "Fußball")
    await phone.sees(t.end.cracked(0 if foxes_are_on else 1))


async def lose_to_the_computer(phone):
    await phone.tap(t.computer.entry.name)
    await phone.reaches("lobby")
    await enter_names(phone, "Anna", "Ben")
    await phone.choose(t.computer.levels.hard.name)
    await phone.tap(t.lobby.start)
    await phone.enter(t.word.field, "Fußball")
    while await phone.reaches("preparing", "last_attempt") == "preparing":
        await begin_round(phone)
        await miss_term(phone)
        await phone.tap(t.play.proceed)
    await phone.tap(t.play.attempt)
    await phone.enter(t.word.attemptField, "Blubberz")
    await phone.sees(t.computer.wins)
    await phone.tap(t.recap.title)
    await phone.sees("FUSSBALL")


async def test_a_short_game_in_webkit(static_host, tmp_path):
    async with webkit(tmp_path) as phone:
        await phone.open(static_host.url)
        await phone.sees(en.pocket.stages.running)
        await static_host.stop()
        await phone.open("about:blank")
        await phone.open(static_host.url)
        await phone.sees(en.pocket.stages.running)

        await phone.tap(en.pocket.teams.name)
        for number, name in enumerate(("Ann", "Bob", "Cat", "Dan"), 1):
            await phone.enter(en.lobby.nextName(number), name)
        await phone.sees(en.lobby.nextName(5))
        await phone.tap(en.lobby.start)
        for team, word in enumerate(("mountain", "hospital")):
            await phone.tap(en.privacy.weAre(team))
            await phone.enter(en.word.field, word)
        await phone.sees(en.play.roll)
        foxes_are_on = await phone.run("return !!document.querySelector('.stage.team-0')")
        await phone.tap(en.play.attempt)
        await phone.enter(en.word.attemptField, "hospital" if foxes_are_on else "mountain")
        await phone.sees(en.end.cracked(0 if foxes_are_on else 1))
