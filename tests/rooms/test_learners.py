"""A room that plays a learner's deck."""

import pytest

from codewort.decks.builtin import builtin_deck
from codewort.words.everyday import learners_words
from tests.rooms.test_children import mark, next_card, suggestions


@pytest.fixture
def server_options():
    return {}


async def test_suggested_code_words_are_for_learners(table):
    await table.do("configure", decks=["de-learner"])
    await table.do("start")
    assert await suggestions(table.host) <= set(learners_words("de"))


async def test_a_child_keeps_the_learners_cards_with_their_hints(table):
    await table.do("configure", decks=["de-learner"])
    await mark(table, *table.devices)
    assert set(await next_card(table)) <= {term.text for term in builtin_deck("de-learner").terms}


async def test_a_preset_leaves_the_learners_deck_in_play(table):
    await table.do("configure", decks=["de-learner"])
    await table.do("configure", preset="kids")
    assert list(table.host.view.you.decks) == ["de-learner"]


@pytest.mark.parametrize(("lang", "decks"), [("en", ["en-learner"]), ("fr", ["fr-learner"]), ("other", [])])
async def test_another_language_brings_its_own_learners_deck(table, lang, decks):
    await table.do("configure", decks=["de-learner"])
    await table.do("configure", lang=lang)
    assert list(table.host.view.you.decks) == decks
