"""A game with French terms on German screens."""

import pytest
from playwright.async_api import expect

from tests.browser.party import TV
from tests.browser.texts import t
from tests.support.table import seat_table


@pytest.fixture
def server_options():
    return {}


async def test_french_terms_are_played_with_all_letters_on_german_screens(party, server, network):
    table = await seat_table(network, teams=3, advance=server.advance, lang="fr")
    await table.reach("choosing")
    anna = await party.seated_as(table.host)
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)

    await anna.sees(t.languages.spelling.fr)
    await anna.field(t.word.field).fill("Physique")
    await anna.shot("french-code-word")
    await anna.tap(t.word.choose)
    await table.host.until(lambda: table.game.teams[0].has_word)
    await table.play_turn()

    await tv.reaches("reveal")
    await expect(tv.page.locator(".alphabet").first.locator("[data-letter]")).to_have_count(26)
    await tv.shot("french-reveal-tv")
    await anna.shot("french-reveal")
    await table.reach("preparing")
    await anna.reaches("preparing")
    await anna.tap(t.sheet.title)
    await expect(anna.page.locator(".alphabet [data-letter=Q]").first).to_be_visible()
    await tv.shot("french-sheets-tv")
    await anna.shot("french-sheets")


async def test_another_language_asks_for_a_list_and_deals_no_word_that_it_lacks(party, server, network):
    table = await seat_table(network, advance=server.advance, lang="other")
    anna = await party.seated_as(table.host)
    await anna.sees(t.languages.needsList)
    await anna.shot("other-lobby")
    entries = [{"text": f"ord {letter}"} for letter in "abcdefghijkl"]
    saved = await table.host.request(
        "POST", "/decks", json={"title": "Kurs", "lang": "other", "entries": entries}
    )
    await table.do("configure", decks=[saved.json["key"]])
    await table.reach("choosing")

    await anna.sees(t.languages.spelling.other)
    await expect(anna.button(t.word.deal)).to_have_count(0)
