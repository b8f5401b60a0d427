"""A guest adds a word, the teacher strikes another, and after the game the missed terms become a list."""

import pytest
from playwright.async_api import expect

from tests.browser.party import TV
from tests.browser.texts import ANY, t
from tests.rooms.test_played_terms import play


@pytest.mark.slow
async def test_from_guests_words_to_a_list_of_missed_terms(party, new_table):
    table = await new_table(setup="classroom", decks=["de-standard"])
    teacher = await party.seated_as(table.host)
    pupil = await party.seated_as(table.devices[1])
    await teacher.change()
    await teacher.flip(t.guestWords.allow)
    await teacher.close()
    for word in ("die Birne, -n", "<b>Unfug"):
        await pupil.enter(t.guestWords.field, word)
        await pupil.sees(word)
    await teacher.sees(t.guestWords.review)
    await teacher.lacks("Birne")
    await teacher.shot("guest-words-host")
    await teacher.tap(t.guestWords.review, t.guestWords.strike("<b>Unfug"))
    await pupil.sees(t.guestWords.struck)
    await teacher.sees(t.guestWords.count(1))
    await teacher.shot("guest-words-review")
    await pupil.shot("guest-words")
    await teacher.close()
    await pupil.page.close()

    await play(table, 5, None, 40, 10, None, 30)
    await table.do("end_game")
    await teacher.button(t.played.title).wait_for()
    await teacher.shot("played-terms-button")
    await teacher.tap(t.played.title)
    await expect(teacher.front.locator("tbody tr")).to_have_count(6)
    await teacher.shot("played-terms")
    async with teacher.page.expect_download() as saved:
        await teacher.tap(t.played.saveTable)
    assert (await saved.value).suggested_filename == f"codewort-{table.code}.csv"
    await teacher.tap(t.played.makeList(2))
    await teacher.sees(t.played.listSaved(ANY))
    await teacher.page.set_viewport_size({"width": TV[0], "height": TV[1]})
    await teacher.shot("played-terms-wide")
