import json

import pytest

from codewort.decks.deck import Entry
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.reading import read_list
from codewort.decks.importing.report import ListWarning, Skipped
from codewort.rules.cards import Mode

TERMS = ["Übermut", "Gießkanne", "U-Boot", "Hahn im Korb", "Möwe", "Bär"]
LINES = "\n".join(TERMS)


def read(text, column=None):
    return read_list(text.encode(), column)


def texts(reading):
    return [entry.text for entry in reading.entries]


def question(text, column=None):
    with pytest.raises(ListError) as caught:
        read(text, column)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        "\r".join(TERMS),
        "\r\n\r\n".join(TERMS),
        ", ".join(TERMS),
        ";".join(TERMS),
        "\t".join(TERMS),
        ",,".join(TERMS[:5]) + ",\n" + TERMS[5] + ",",
        ", ".join(TERMS[:2]) + ",\n" + ", ".join(TERMS[2:4]) + ",\n" + ", ".join(TERMS[4:]),
        ",\n".join(f'"{term}"' for term in TERMS),
        "".join(f"\t {term}\xa0\u200b\n" for term in TERMS),
        "".join(f"- **{term}**\n" for term in TERMS),
        "".join(f"{number}. {term}\n" for number, term in enumerate(TERMS, 1)),
        "Wörter;\n" + ";\n".join(TERMS),
        "Herbst\nBegriff\n" + LINES,
        "Unsere Lieblinge\n\nWORD\n" + LINES,
        "sep=;\nNr;Wort\n" + "".join(f"{number};{term}\n" for number, term in enumerate(TERMS)),
        "Klasse,7b\nStand,Mai\nThema,Name,Punkte\n" + "".join(f"Natur,{term},1\n" for term in TERMS),
        "| # | Term |\n|---|---|\n" + "".join(f"| 1 | {term} |\n" for term in TERMS),
        LINES.replace("ö", "o\u0308"),
        json.dumps(TERMS),
        f"```json\n// for Friday\n{json.dumps(TERMS, indent=1)}\n```",
        json.dumps({"title": "Freitag", "words": TERMS, "tags": ["fun"]}),
        json.dumps([{"id": 1, "word": term, "taboo": ["x"]} for term in TERMS]),
        json.dumps([["Begriff", "Thema"], *([term, "Natur"] for term in TERMS)]),
    ],
)
def test_every_shape_of_list_gives_the_same_terms(text):
    assert read(text).entries == tuple(map(Entry, TERMS))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("terms", [TERMS, ["Öl"], ["½ Hahn", "€uro", "C++", "Café"]])
def test_the_encoding_does_not_matter(terms, encoding):
    assert texts(read_list("\r\n".join(terms).encode(encoding))) == terms


def test_comments_titles_and_duplicates_are_reported():
    reading = read("# Tiere, Pflanzen\nIm Wald:\nIgel\n---\n\nIGEL*\nReh")
    assert reading.entries == (Entry("Igel", open=True), Entry("Reh"))
    assert reading.duplicates == ("IGEL",)
    assert reading.skipped == (
        Skipped(1, "# Tiere, Pflanzen", "comment"),
        Skipped(2, "Im Wald:", "title"),
        Skipped(4, "---", "no_term"),
    )


def test_a_short_list_is_read_with_a_warning():
    assert read("Igel\nReh").warnings == (ListWarning("too_few_terms", "2"),)


def test_a_table_gives_modes_and_stars_in_any_order_and_spelling():
    reading = read(
        "Herbst;;\n\nOFFEN;Notiz;art;Begriff\nJa.;;z;Igel\n;x;ERKLAEREN;Mut\nnein;;Pantomime;Reh*\n;x;;"
    )
    assert reading.entries == (
        Entry("Igel", Mode.DRAW, True),
        Entry("Mut", Mode.EXPLAIN),
        Entry("Reh", Mode.MIME, True),
    )
    assert [(skipped.line, skipped.reason) for skipped in reading.skipped] == [(1, "title"), (7, "no_term")]


def test_values_that_are_not_understood_are_reported_and_their_terms_kept():
    reading = read("term,mode,open\nIgel,singen,vielleicht,Rest")
    assert reading.entries == (Entry("Igel"),)
    assert reading.warnings[:3] == (
        ListWarning("unknown_mode", "singen"),
        ListWarning("unknown_open", "vielleicht"),
        ListWarning("extra_cells", "Rest"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Zeichnen (Z)\tDarstellen (D)\nIgel\tReh*\nDachs\t",
        "Zeichnen:\nIgel\nDachs\n\nPantomime:\nReh*",
        "[draw]\nIgel\nDachs\n[mime]\nReh*",
        "# Zeichnen\nIgel\nDachs\n# Darstellen\nReh*",
        "Zeichnen: Igel, Dachs\nDarstellen: Reh*",
        "Wort,Kategorie\nIgel,Z\nDachs,Malen\nReh*,D",
        '{"draw": ["Igel", "Dachs"], "mime": ["Reh*"]}',
        '[{"text": "Igel", "mode": "draw"}, {"text": "Dachs", "mode": "draw", "open": false},'
        ' {"text": "Reh", "mode": "mime", "open": true}]',
        'title = "Wald"\nlang = "de"\n[[card]]\ndraw = ["Igel", "Dachs"]\nmime = ["Reh* = Reh"]',
    ],
)
def test_modes_can_be_given_by_column_heading_or_key(text):
    expected = {Entry("Igel", Mode.DRAW), Entry("Dachs", Mode.DRAW), Entry("Reh", Mode.MIME, True)}
    assert set(read(text).entries) == expected


@pytest.mark.parametrize(
    "terms",
    [
        ["Igel", "Name", "Reh"],
        ["Wort 1", "Wort 2"],
        ["Igel", "Zeichnen", "Erklären"],
        ["1. Mai", "Igel", "Reh"],
        ['"Faust" lesen', '"Igel', "Reh"],
        ["<b>fett</b>", "1984"],
    ],
)
def test_terms_that_look_like_something_else_stay_terms(terms):
    assert texts(read("\n".join(terms))) == terms


def test_the_odd_comma_belongs_to_its_saying():
    reading = read("Igel\nEnde gut, alles gut\nReh")
    assert texts(reading) == ["Igel", "Ende gut, alles gut", "Reh"]
    assert ListWarning("not_split", "Ende gut, alles gut") in reading.warnings


def test_a_header_that_could_be_a_term_is_reported():
    assert read("Name\nIgel").skipped == (Skipped(1, "Name", "header"),)


def test_a_first_line_that_could_be_a_title_is_reported():
    assert ListWarning("no_header", "Herbst") in read("Herbst\n\nIgel\nReh").warnings


@pytest.mark.parametrize(
    "text",
    [
        "Igel,Nomen,leicht\nReh,Nomen,leicht",
        "Name,Nomen,leicht\nReh,Nomen,schwer",
        "Igel,Nomen,leicht\nlaufen,Verb\nrot,Adjektiv,schwer,neu",
        "Igel;Nomen;\nlaufen;Verb;\n",
        "Igel,Nomen\nReh",
        "Igel,Name,Reh,Dachs\nMut,Wut",
        "Zeichnen;Igel;leicht\nErklären;Mut;leicht",
        "Wort;Word\nIgel;hedgehog",
        '[{"de": "Igel", "en": "hedgehog"}]',
    ],
)
def test_a_table_with_no_one_column_of_terms_is_a_question(text):
    error = question(text)
    assert error.code == "ambiguous_column"
    assert all(read(text, choice.key).entries for choice in error.columns)


def test_a_question_shows_samples_and_offers_only_plausible_readings():
    table = question("Igel,Nomen\nReh,Nomen").columns
    assert [(choice.key, choice.samples) for choice in table] == [
        ("1", ("Igel", "Reh")),
        ("2", ("Nomen",) * 2),
    ]
    sayings = "Ende gut, alles gut\nWer rastet, der rostet"
    assert [choice.key for choice in question(sayings).columns] == ["1", "2", "all", "lines"]
    assert texts(read(sayings, "lines")) == sayings.split("\n")
    assert len(read(sayings, "all").entries) == 4


def test_a_column_is_chosen_by_header_or_number():
    table = "Deutsch;Englisch\nIgel;hedgehog\nReh;deer"
    assert texts(read(table, "englisch")) == ["hedgehog", "deer"]
    assert ListWarning("no_header", "Laut") in read("Tier;Laut\nKuh;muh", "2").warnings
    assert texts(read("Begriff;Englisch\nIgel;hedgehog", "2")) == ["hedgehog"]
    assert read("Igel;Z\nReh;D", "1").entries == (Entry("Igel", Mode.DRAW), Entry("Reh", Mode.MIME))


@pytest.mark.parametrize("column", ["Farbe", "0", "3", "9" * 5000])
def test_a_column_that_is_not_there_is_refused_with_those_that_are(column):
    error = question("Begriff;Englisch\nIgel;hedgehog", column)
    assert error.code == "unknown_column"
    assert [choice.label for choice in error.columns] == ["Begriff", "Englisch"]
