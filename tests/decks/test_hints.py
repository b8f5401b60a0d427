"""The hint that a term carries: where it comes from, and that it is not lost."""

import hashlib

import pytest

from codewort.api.list_jobs import row_of
from codewort.decks.deck import Entry
from codewort.decks.export import export_csv
from codewort.decks.importing.collecting import checked_entries, make_deck
from codewort.decks.importing.reading import read_list
from codewort.decks.limits import MAX_HINT_LENGTH
from codewort.decks.notation import parse_deck
from codewort.decks.word_list import WordList, list_of
from codewort.rules.cards import Mode

DECK = """
title = "Küche"
lang = "de"
vocabulary = true

[[card]]
draw = ["der Topf* | pot", "die Teekanne = Tee + Kanne | teapot, a + b = c"]
mime = ["kochen"]
"""


def test_a_written_deck_has_hints_and_headwords():
    terms = parse_deck(DECK).terms
    assert [(term.text, term.played_as, term.parts, term.open, term.hint) for term in terms] == [
        ("der Topf", "Topf", ("Topf",), True, "pot"),
        ("die Teekanne", "Teekanne", ("Tee", "Kanne"), False, "teapot, a + b = c"),
        ("kochen", "kochen", ("kochen",), False, None),
    ]


PAIRS = [("le chat", "die Katze"), ("la pomme", "der Apfel"), ("nager", "schwimmen"), ("le lit", "das Bett")]
FRENCH, GERMAN = map(list, zip(*PAIRS, strict=True))
NONE = [None] * len(PAIRS)


@pytest.mark.parametrize(
    ("header", "line", "column", "hints"),
    [
        ("", "{0} – {1}", "1", GERMAN),
        ("", "{2}. {0} = {1}", "2", FRENCH),
        ("", "{2};{0};Nomen;{1}", "2", GERMAN),
        ("", "{0} : {1}", "1", GERMAN),
        ("", "{0}\t[ʃa{2}]\t{1}", "1", GERMAN),
        ("mot;traduction", "{0};{1}", "mot", GERMAN),
        ("", "{0};Nomen", "1", NONE),
        ("#separator:tab\n#html:true", "{0}\t<b>{1}</b>", "1", GERMAN),
        ("Französisch;Beispiel;Deutsch", "{0};Satz {2};{1}", "Französisch", GERMAN),
        ("Front,Back", "{0},{1}", "Back", FRENCH),
        ("Wort;Übersetzung", "{0};{1}", None, GERMAN),
        ("Wort;Übersetzung", "{0};{1}", "Übersetzung", FRENCH),
        ("Begriff;Englisch;Hinweis", "{0};word {2};{1}", None, GERMAN),
        ("Singular;Plural", "{0};{0}s", "Singular", NONE),
        ("Begriff;Lektion", "{0};Lektion {2}", None, NONE),
        ("Französisch;Deutsch", "{0};{1}", "all", NONE * 2),
    ],
)
def test_the_other_side_is_kept(header, line, column, hints):
    lines = (line.format(*pair, number) for number, pair in enumerate(PAIRS, 1))
    reading = read_list("\n".join([header, *lines]).lstrip().encode(), column)
    assert [entry.hint for entry in reading.entries] == hints


def test_a_term_with_two_meanings_keeps_both_and_a_long_hint_is_cut():
    text = f"Wort;Übersetzung\nSchloss;castle\nSchloss;lock\nSchloss;lock\nBank;{'bench ' * 50}"
    schloss, bank = read_list(text.encode()).entries
    assert schloss.hint == "castle; lock"
    assert len(bank.hint) == MAX_HINT_LENGTH
    assert bank.hint.endswith("…")


ENTRIES = (
    Entry("le chat", Mode.DRAW, open=True, hint='die Katze; "Mieze", -n'),
    Entry("moins", hint="- (minus)", free=True),
    Entry("#dièse", hint="=Raute", free=True),
    Entry("la pomme", headword="la pomme", free=True),
    Entry("nager", hint="schwimmen"),
    Entry("bien que", hint="obwohl", free=True),
)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_hints_and_free_terms_survive_an_export(lang):
    entries = checked_entries(ENTRIES, lang)
    reading = read_list(export_csv(WordList("Kurs", lang, entries)))
    assert (reading.entries, reading.warnings) == (entries, ())


def test_hints_and_free_terms_survive_a_copy_of_a_deck():
    deck = make_deck("Kurs", "fr", ENTRIES)
    copy = list_of(deck)
    assert make_deck(copy.title, copy.lang, copy.entries) == deck
    assert {term.played_as for term in deck.terms} >= {"chat", "la pomme"}


def test_a_list_as_released_is_dealt_and_recognised_as_before():
    entry = '{"text":"Wort %d","mode":null,"open":false,"headword":null,"dealt":null}'
    sent = f'{{"title":"Alt","lang":"de","entries":[{",".join(entry % n for n in range(6))}]}}'.encode()
    row = row_of(sent)
    assert row.digest == hashlib.sha256(sent).hexdigest()
    assert b"free" not in row.cards
