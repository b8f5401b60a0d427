"""What a language needs beyond the fields of its record."""

import pytest

from codewort.decks.builtin import builtin_deck
from codewort.decks.computer_words import can_be_hidden
from codewort.decks.export import export_csv
from codewort.decks.importing.files import load_deck
from codewort.decks.word_list import list_of
from codewort.table.limits import MAX_PLAYERS
from codewort.words.dictionary import check_code_word, dictionary_words
from codewort.words.everyday import childrens_words, everyday_words, learners_words
from codewort.words.languages import WITH_DICTIONARY, language

pytestmark = pytest.mark.parametrize("lang", WITH_DICTIONARY)


def test_its_decks_are_built_in(lang):
    for name in (*language(lang).first_decks(), *language(lang).first_decks(for_kids=True)):
        assert builtin_deck(name).lang == lang


def test_it_has_300_different_everyday_words_and_none_gets_a_warning(lang):
    words = everyday_words(lang)
    assert len(set(words)) == len(words) >= 300
    assert {check_code_word(word, lang) for word in words} == {"ok"}


def test_150_of_its_everyday_words_are_for_children(lang):
    words = childrens_words(lang)
    assert len(set(words)) == len(words) >= 150
    assert set(words) < set(everyday_words(lang))


def test_it_has_80_words_for_learners_which_the_computer_can_find(lang):
    words = learners_words(lang)
    assert len(set(words)) == len(words) >= 80
    assert set(words) <= set(dictionary_words(lang))
    assert all(can_be_hidden(word, lang) for word in words)


def test_it_has_a_name_for_each_player_of_a_full_room(lang):
    assert len(set(language(lang).given_names)) >= MAX_PLAYERS


def test_the_importer_knows_the_words_of_its_export(lang, tmp_path):
    deck = builtin_deck(language(lang).standard_deck)
    path = tmp_path / "deck.csv"
    path.write_bytes(export_csv(list_of(deck)))

    read = load_deck(str(path), lang)

    assert {(t.text, t.mode, t.open) for t in read.terms} == {(t.text, t.mode, t.open) for t in deck.terms}
