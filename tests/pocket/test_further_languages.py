"""A language of terms that the first visit has not brought."""

import pytest
from playwright.async_api import expect

from tests.pocket.visits import begin_round, choose_words, enter_names, guess_term, is_back_in, is_ready, t

pytestmark = pytest.mark.slow


async def test_french_is_fetched_when_chosen_and_kept_and_spanish_is_refused_offline(phones, static_host):
    phone = await phones.guest(path="")
    await is_ready(phone)
    await phone.tap(t.pocket.teams.name)
    await is_back_in(phone, "lobby")
    await enter_names(phone, "Anna", "Ben", "Cem", "Dana")
    await phone.choose(t.decks.title, t.languages.names.fr)
    fetched = [path for path in static_host.asked if path.startswith("engine/later/")]
    assert [path.rpartition("-")[0] for path in fetched] == ["engine/later/words-fr"]

    await static_host.stop()
    await phone.page.reload()
    await is_back_in(phone, "lobby")
    await phone.change(t.decks.title, t.languages.names.es)
    await phone.sees(t.refusals.no_dictionary)
    await expect(phone.button(t.languages.names.fr)).to_have_attribute("aria-pressed", "true")
    await phone.shot("pocket-no-dictionary")
    await phone.close_all()

    await phone.tap(t.lobby.start)
    # Neither is an everyday word, so the dictionary has to know them.
    await choose_words(phone, "équation", "paradoxe")
    await begin_round(phone)
    await guess_term(phone)
