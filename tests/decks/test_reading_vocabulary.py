"""Lists as teachers write them, and as flash-card programs export them."""

import json

import pytest

from codewort.decks.dealing import assign
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.reading import read_list
from tests.decks.test_reading_text import question, read, texts
from tests.decks.workbooks import xlsx, zipped

WORDS = ["Topf", "Gabel", "Glas", "Löffel", "Pfanne", "bücken"]
ENGLISH = ["pot", "fork", "glass", "spoon", "pan", "to bend"]
ENDINGS = [
    "der Topf, -ö, e",
    "die Gabel, -n",
    'das Glas, "-er',
    "der Löffel, -",
    "die Pfanne(2)",
    "(sich) bücken",
]
PLURALS = [
    *("der Topf, die Töpfe", "die Gabel, die Gabeln", "das Glas, Gläser", "der Löffel, die Löffel"),
    *("die Pfanne, die Pfannen", "sich bücken, bückt sich, hat sich gebückt"),
]


def headwords(reading):
    return [term.headword for term in assign(reading.entries)]


def lines(pattern, *columns):
    return "\n".join(pattern.format(*cells) for cells in zip(*columns, strict=True))


@pytest.mark.parametrize("terms", [ENDINGS, PLURALS])
@pytest.mark.parametrize("between", ["\n", "\r\n", "; ", ";\n"])
def test_a_comma_before_a_words_own_forms_separates_nothing(terms, between):
    reading = read(between.join(terms))
    assert (texts(reading), headwords(reading), reading.warnings) == (terms, WORDS, ())


def test_vocabulary_can_run_on_with_commas():
    assert texts(read(", ".join(ENDINGS))) == ENDINGS


def test_similar_words_among_commas_stay_apart():
    assert texts(read("Spiel, Spieler, Ei, Eis")) == ["Spiel", "Spieler", "Ei", "Eis"]


def test_under_a_header_a_plural_is_a_column():
    assert texts(read("Wort, Plural\nder Topf, die Töpfe\ndie Gabel, -n")) == ["der Topf", "die Gabel"]


@pytest.mark.parametrize(
    "pattern", ["{} – {}", "{}\xa0–\xa0{}", "{} - {}", "{} = {}", "{}: {}", "- {} - {}", "1. {} -> {}"]
)
def test_a_list_with_translations_asks_which_side_is_played(pattern):
    text = lines(pattern, ENDINGS, ENGLISH)
    assert [choice.key for choice in question(text).columns][:2] == ["1", "2"]
    assert (texts(read(text, "1")), texts(read(text, "2"))) == (ENDINGS, ENGLISH)


def test_the_odd_dash_belongs_to_its_term():
    assert texts(read("Igel\nBerlin – Paris\nReh")) == ["Igel", "Berlin – Paris", "Reh"]


def test_flash_cards_are_read_as_their_opening_lines_say():
    cards = lines("Küche\t<div>das <i>{}</i>&nbsp;</div>[sound:a.mp3]\t{}<br>", WORDS, ENGLISH)
    text = f"#separator:Tab\n#html:true\n#deck column:1\n{cards}"
    assert [choice.key for choice in question(text).columns][:2] == ["2", "3"]
    assert texts(read(text, "2")) == [f"das {word}" for word in WORDS]
    assert texts(read("#html:true\nSalz &amp; Pfeffer\nÖl&nbsp;")) == ["Salz & Pfeffer", "Öl"]
    assert texts(read("#html:false\n<b>\nÖl")) == ["<b>", "Öl"]


@pytest.mark.parametrize("mark", ["-", "*", "7.", "7)", "a) ", "- [ ] ", "* [x] ", "[ ] ", "☐ "])
def test_marks_go_even_with_no_space_after_them(mark):
    assert texts(read("\n".join(mark + word for word in WORDS))) == WORDS


def test_a_number_is_no_mark():
    assert texts(read("-5 Grad\n1.000 Meter\n-7")) == ["-5 Grad", "1.000 Meter", "-7"]


def test_a_title_that_could_be_a_header_is_passed_over():
    rows = [
        ["Vokabeln", "", ""],
        ["", "", ""],
        ["", "Wort", "Thema"],
        *(["", word, "Küche"] for word in WORDS),
    ]
    for data in ("\n".join(map(";".join, rows)).encode(), xlsx(Liste=rows)):
        reading = read_list(data)
        assert (texts(reading), reading.skipped[0].reason) == (WORDS, "title")


def test_a_row_that_is_too_long_is_kept_where_it_can_be_corrected():
    terms = [*WORDS, "Bitte lernt diese Wörter bis Freitag und bringt eure Hefte wieder mit"]
    assert texts(read_list("\n".join(terms).encode(), keeps_long_terms=True)) == terms


def test_the_keys_of_a_taboo_list_are_offered_first():
    text = json.dumps({word: ["kochen", "essen"] for word in [*WORDS, "Malen", "Wort"]})
    first = question(text).columns[0]
    assert (first.key, first.samples) == ("keys", tuple(WORDS[:3]))
    assert texts(read(text, "keys")) == [*WORDS, "Malen", "Wort"]
    assert texts(read(text, "Topf/")) == ["kochen", "essen"]


def test_an_object_of_translations_is_a_table():
    assert texts(read(json.dumps(dict(zip(WORDS, ENGLISH, strict=True))), "2")) == ENGLISH


@pytest.mark.parametrize(
    "data",
    [
        b"\xd0\xcf\x11\xe0" + bytes(500) + "EncryptedPackage".encode("utf-16-le"),
        zipped({"content.xml": "\x07", "META-INF/manifest.xml": "<manifest:encryption-data/>"}),
        zipped({"encrypted-package": "\x07", "META-INF/manifest.xml": "<manifest:encryption-data/>"}),
    ],
    ids=["xlsx", "ods", "newer ods"],
)
def test_a_password_is_named_as_the_cause(data):
    with pytest.raises(ListError, match="protected by a password"):
        read_list(data)


@pytest.mark.parametrize("term", ["Mütze", "Bär", "Löffel", "Fuß", "Äpfel", "Öl", "Übung", "üben", "Café"])
def test_umlauts_from_excel_for_mac_are_warned_of(term):
    assert "CSV UTF-8" in read_list(f"Topf\n{term}".encode("mac_roman")).messages[0]
    assert not read_list(f"Topf\n{term}".encode("cp1252")).garbled


def test_foreign_letters_in_unicode_are_not_warned_of():
    assert not read("Miloš\nŠkoda\n§ 5\n…und los").garbled
