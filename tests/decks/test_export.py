import codecs

import pytest

from codewort.decks.builtin import builtin_deck, builtin_names
from codewort.decks.deck import Entry
from codewort.decks.export import export_csv
from codewort.decks.importing.collecting import make_deck
from codewort.decks.importing.reading import read_list
from codewort.decks.word_list import WordList, list_of

FORMULAS = ["=1+1", "+49", "-Igel", "@home"]
AWKWARD = [*FORMULAS, "'=Reh", "'ne Möwe", "#Dachs", "Begriff", 'a; "b", c|d', "1. Mai", "Zeichnen:", "寿司"]


def read_back(deck):
    return read_list(export_csv(list_of(deck))).entries == tuple(
        Entry(t.text, t.mode, t.open, hint=t.hint) for t in deck.terms
    )


@pytest.mark.parametrize("lang", ["de", "en"])
def test_awkward_terms_read_back_the_same(lang):
    deck = make_deck("Test", lang, [Entry(text) for text in AWKWARD])
    assert len(deck.terms) == len(AWKWARD)
    assert read_back(deck)


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_deck_reads_back_the_same(name):
    assert read_back(builtin_deck(name))


def test_excel_finds_the_encoding_the_columns_and_no_formula():
    data = export_csv(WordList("Test", "de", tuple(map(Entry, AWKWARD))))
    assert data.startswith(codecs.BOM_UTF8 + b"Begriff;Art;Offen\r\n")
    assert all(f"\r\n'{formula};".encode() in data for formula in FORMULAS)


@pytest.mark.parametrize("lang", ["de", "en"])
def test_a_changed_headword_reads_back(lang):
    changed = {"Der Pate": "Der Pate", "Lok": "=Zug", "die Gabel, -n": None}
    entries = [Entry(text, headword=headword) for text, headword in changed.items()]
    deck = make_deck("Test", lang, [*entries, *map(Entry, FORMULAS)])
    again = make_deck("Test", lang, read_list(export_csv(list_of(deck))).entries)
    assert {term.headword for term in again.terms} >= {"Der Pate", "=Zug", "Gabel"}
    assert b"'=Zug" in export_csv(list_of(deck))
