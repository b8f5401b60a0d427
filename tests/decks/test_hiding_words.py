"""What can be hidden from the computer, and that it finds it."""

import pytest

from codewort.decks.computer_words import can_be_hidden, deck_words
from codewort.rooms.lookups import StudyQuery
from codewort.rules.letters import ALPHABET, spell
from codewort.words.lexicon import lexicon
from tests.words.test_study import sheet_of


def named(word, lang):
    return StudyQuery(sheet_of(word, ALPHABET, positions=True), True, lang).look_up().word


@pytest.mark.parametrize(
    ("text", "lang"), [("Gärtner", "de"), ("Tablette", "de"), ("Sandalen", "de"), ("blankets", "en")]
)
def test_any_form_that_the_dictionary_knows_is_hidden_and_found(text, lang):
    assert can_be_hidden(text, lang)
    assert named(spell(text), lang) == spell(text)


@pytest.mark.parametrize("lang", ["de", "en"])
def test_so_is_a_word_of_the_built_in_decks_that_the_dictionary_lacks(lang):
    lacking = sorted(word for word in deck_words(lang) if word not in lexicon(lang))[:5]
    assert lacking
    assert all(can_be_hidden(word, lang) for word in lacking)
    assert [named(word, lang) for word in lacking] == lacking


def test_a_made_up_word_is_not():
    assert not can_be_hidden("Blubberz", "de")
