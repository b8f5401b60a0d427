"""Typed play on the screens: near guesses, doubtful clues, and which field has the keyboard."""

import pytest
from playwright.async_api import expect

from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from tests.browser.party import LAPTOP, PHONE, TV
from tests.browser.texts import ANY, t


@pytest.fixture
def call(server, new_table):
    async def reach(mode, phase):
        server.chance.die = [mode]
        return await (await new_table(2, setup="call")).reach(phase)

    return reach


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, LAPTOP])
async def test_a_near_guess_stays_in_the_performers_sight_and_counts_with_one_tap(party, call, size):
    table = await call("mime", "performing")
    performer = await party.seated_as(table.performer, size)
    guesser = await party.seated_as(table.guesser)
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    for text in ("Nashorn", "Elifand", "Maus", "Giraffe", "Kamel", "Tapir", "Walross"):
        await table.do("guess", text=text)
    await performer.sees("Walross")
    await expect(performer.text(t.typing.near)).to_be_in_viewport(ratio=0.9)
    for watcher in (guesser, tv):
        await watcher.sees("Walross")
        await watcher.lacks(t.typing.near)
    await tv.shot("near-guess-tv")
    await performer.shot(f"near-guess-{size[0]}")
    await performer.page.locator(".near").get_by_role("button").click()
    await guesser.reaches("drum_roll")


@pytest.mark.slow
async def test_a_doubtful_clue_names_its_word_and_can_be_sent_anyway(party, call):
    table = await call("explain", "performing")
    performer = await party.seated_as(table.performer)
    anyway = performer.button(t.typing.sendAnyway)
    await performer.enter(t.typing.clue, "Macht man in Häusern")
    await expect(performer.page.locator("mark")).to_have_text("Häusern")
    await expect(anyway).to_have_count(0)
    await performer.field(t.typing.clue).press("Backspace")
    await expect(performer.page.locator(".line-form").get_by_role("alert")).to_have_count(0)
    await performer.enter(t.typing.clue, "Nichts für Hausmeister")
    await expect(performer.page.locator("mark")).to_have_text("Hausmeister")
    await expect(performer.field(t.typing.clue)).to_be_in_viewport(ratio=0.9)
    await performer.shot("doubtful-clue")
    await anyway.click()
    await expect(performer.page.locator(".clue")).to_have_text("Nichts für Hausmeister")
    await expect(performer.field(t.typing.clue)).to_have_value("")


@pytest.mark.slow
async def test_the_guess_field_takes_the_keyboard_from_the_chat_unless_a_line_is_half_written(party, call):
    table = await call("mime", "ready")
    guesser = await party.seated_as(table.guesser, LAPTOP)
    writer, thief = [await party.seated_as(device, LAPTOP) for device in table.team(1)]
    for guest in (guesser, thief):
        await guest.page.locator(".chat input").fill("Viel Glück")
        await guest.page.keyboard.press("Enter")
        await guest.sees("Viel Glück")
    await writer.page.locator(".chat input").fill("Ihr Wort ist best")

    await table.do("turn_hourglass")
    await expect(guesser.field(t.typing.guess)).to_be_focused()

    await table.do("missed")
    await table.advance(DRUM_ROLL_SECONDS)
    await expect(thief.field(t.typing.steal)).to_be_focused()
    await expect(writer.field(t.typing.steal)).to_be_visible()
    await expect(writer.page.locator(".chat input")).to_be_focused()


@pytest.mark.slow
async def test_a_wrong_typed_steal_is_shown_as_an_answer_and_not_as_the_end_of_time(party, call):
    table = await call("mime", "stealing")
    watcher = await party.seated_as(table.team(0)[1], TV)
    await table.do("guess", text="Nashorn")
    await watcher.sees(t.typing.stealAnswered(ANY))
    await watcher.lacks(t.game.timeUp)
    await watcher.shot("typed-steal")
