"""Terms that look like a list's structure, and structure that looks like terms."""

import subprocess
import sys

import pytest

from codewort.decks.deck import Entry
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.reading import read_list
from codewort.decks.importing.report import ListWarning, Skipped
from codewort.decks.typed_line import terms_on_line
from codewort.rules.cards import Mode
from tests.decks.test_reading_text import question, read, texts
from tests.decks.test_reading_vocabulary import headwords, lines
from tests.decks.workbooks import xlsx

VERBS = ["zeichnen", "laufen", "schwimmen", "erklären", "singen", "tanzen", "lesen", "kochen"]
GERMAN = ["der Topf", "die Eule", "der Hamster", "das Reh", "die Gabel", "das Glas"]
ENGLISH = ["pot", "owl", "hamster", "deer", "fork", "glass"]


@pytest.mark.parametrize("between", ["\n", "\n\n", ", "])
@pytest.mark.parametrize(
    "verbs",
    [
        VERBS,
        [verb.title() for verb in VERBS],
        ["draw", "run", "swim", "explain", "sing", "mime"],
        ["zeichnen", "malen", "erklären", "singen", "tanzen", "lesen"],
        ["zeichnen", "der Stift", "erklären", "die Tafel", "das Heft", "der Lehrer"],
    ],
)
def test_in_a_list_of_verbs_the_modes_are_verbs_too(verbs, between):
    reading = read(between.join(verbs))
    assert reading.entries == tuple(map(Entry, verbs))
    assert reading.warnings == (ListWarning("no_header", verbs[0]),)


def test_a_mode_with_a_translation_is_vocabulary():
    assert texts(read("laufen: run\nzeichnen: draw\nsingen: sing", "1")) == ["laufen", "zeichnen", "singen"]


@pytest.mark.parametrize(
    "text",
    [
        "Zeichnen\nIgel\nDarstellen\nReh",
        "ZEICHNEN\nlaufen\nPANTOMIME\nsingen",
        "Draw\ncat\nMime\nswim",
        "draw\ncat\n\nmime\nswim",
    ],
)
def test_a_bare_heading_that_stands_out_gives_its_mode_and_is_reported(text):
    reading = read(text)
    assert [entry.mode for entry in reading.entries] == [Mode.DRAW, Mode.MIME]
    assert [skipped.text for skipped in reading.skipped] == text.split()[::2]


def test_verbs_with_their_forms_are_one_term_a_line():
    terms = ["lesen, er liest", "schlafen, schläft", "laufen, lief, gelaufen", "go, went, gone"]
    reading = read("\n".join(terms))
    assert (texts(reading), headwords(reading)) == (terms, ["lesen", "schlafen", "laufen", "go"])


@pytest.mark.parametrize(
    "header",
    [
        ("Deutsch", "Englisch"),
        ("GERMAN", "English:"),
        ("Vorderseite", "Rückseite"),
        ("DE", "Übersetzung"),
        ("Deutsches Wort", "English translation"),
        ("Schwedisch", "Farsi"),
    ],
)
@pytest.mark.parametrize("title", [[], [["Vokabeln"]], [["Unit 3"], []]])
@pytest.mark.parametrize("between", [None, ";", ",", "\t", " – "])
def test_the_names_of_a_lists_sides_are_its_header(header, title, between):
    rows = [*title, header, *zip(GERMAN, ENGLISH, strict=True)]
    data = "\n".join(map(between.join, rows)).encode() if between else xlsx(Liste=rows)
    with pytest.raises(ListError) as caught:
        read_list(data)
    assert tuple(choice.label for choice in caught.value.columns[:2]) == header
    assert (texts(read_list(data, "1")), texts(read_list(data, "2"))) == (GERMAN, ENGLISH)


def test_verbs_with_a_similar_translation_ask_which_side_is_played():
    assert question("singen, sing\nfinden, find\nhelfen, help").code == "ambiguous_column"
    assert question("to run, laufen\nto eat, essen").code == "ambiguous_column"


def test_the_rule_of_a_markdown_table_is_no_sample():
    choices = question("| Deutsch | Englisch |\n|---|---|\n| Topf | pot |\n| Eule | owl |").columns
    assert choices[0].samples == ("Topf", "Eule")


def test_sums_and_gendered_nouns_have_one_side():
    for terms in (["1+1=2", "E=mc²", "a=b"], ["Lehrer:in", "Pilot:in", "Bäcker:in"]):
        assert texts(read("\n".join(terms))) == terms


def test_a_side_that_is_left_empty_is_not_offered():
    assert texts(read("Deutsch,Englisch\n,pot\n,owl")) == ["pot", "owl"]


def test_languages_can_be_terms():
    assert texts(read("French fries;English muffin\nTopf;Glas", "1")) == ["French fries", "Topf"]
    assert texts(read("Deutsch;German\nEnglisch;English", "1")) == ["Deutsch", "Englisch"]
    assert texts(read("Deutsch, Englisch, Mathe, Sport")) == ["Deutsch", "Englisch", "Mathe", "Sport"]
    assert texts(read("Deutsch\nEnglisch\nMathe")) == ["Deutsch", "Englisch", "Mathe"]


@pytest.mark.parametrize("more", ["- a small pet", "2. Nager", "a small pet", "Nagetier.", "(Tier)"])
@pytest.mark.parametrize(("sides", "cards", "line"), [("\t", "\n", 4), (",", ";", 2)])
def test_a_definition_that_runs_on_is_reported_and_is_no_term(more, sides, cards, line):
    text = cards.join(map(sides.join, zip(GERMAN, ENGLISH, strict=True)))
    text = text.replace("hamster", f"hamster\n{more}")
    reading = read(text, "1")
    assert (texts(reading), reading.skipped) == (GERMAN, (Skipped(line, more, "no_term"),))


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Topf\tpot\nEule\towl\ndas Reh", "das Reh"),
        ("Topf\tpot\nEule\towl\nHahn im Korb\t", "Hahn im Korb"),
        ("Begriff\tArt\nTopf\tZ\nHahn im Korb", "Hahn im Korb"),
        ("Begriff;Notiz\nTopf;rund\nHahn im Korb", "Hahn im Korb"),
    ],
)
def test_a_term_with_no_second_side_is_still_a_term(text, last):
    assert texts(read(text, "1"))[-1] == last


@pytest.mark.parametrize(
    ("sides", "cards"),
    [(",", ";"), (", ", "; "), ("\t", ";"), (" - ", ";"), (" = ", ", "), ("=", ";"), ("\t", ","), (";", "|")],
)
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_flash_cards_on_one_line_ask_which_side_is_played(sides, cards, end):
    text = lines("{}" + sides + "{}" + cards, GERMAN, ENGLISH).replace("\n", "") + end
    choices = question(text).columns
    assert [choice.samples for choice in choices[:2]] == [tuple(GERMAN[:3]), tuple(ENGLISH[:3])]
    assert (texts(read(text, "1")), texts(read(text, "2"))) == (GERMAN, ENGLISH)
    assert len(read(text, "lines").entries) == len(GERMAN)


def test_commas_in_some_cells_make_no_flash_cards():
    assert texts(read("Ende gut, alles gut;Igel;Reh")) == ["Ende gut, alles gut", "Igel", "Reh"]
    assert texts(read("Igel;klein, braun;Wald, Feld\nReh;scheu, flink;Wald, Wiese", "1")) == ["Igel", "Reh"]


@pytest.mark.parametrize(("value", "shown_as"), [(-1e15, "yyyy-mm-dd"), (-1e15, "[h]:mm"), (1e15, "[h]:mm")])
def test_an_impossible_date_is_named_as_the_cause(value, shown_as):
    def add_date(workbook):
        workbook.worksheets()[0].write("A2", value, workbook.add_format({"num_format": shown_as}))

    with pytest.raises(ListError, match="impossible date"):
        read_list(xlsx(add_date, Liste=[["Igel"]]))


def test_the_library_for_workbooks_is_not_loaded_for_a_text():
    script = (
        "import sys; from codewort.decks.importing import files, reading;"
        "reading.read_list(b'Igel'); sys.exit('python_calamine' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    "terms",
    [
        ["Igel", "Möwe", "Hahn"],
        ["der Igel", "die Möwe"],
        ["Hahn im Korb", "Zähne putzen"],
        ["Owl", "ice cream", "fork"],
        ["laufen", "singen"],
        ["Igel", "schnell laufen"],
        ["hot dog", "ice cream", "fire truck"],
        ["rote Ampel", "grüner Frosch"],
        ["Easy come, easy go"],
        ["Hunde, die bellen, beißen nicht"],
        ["die Birne, -n", "Apfel"],
        ["Ende gut, alles gut"],
        ["Wer rastet, der rostet"],
        ["Aus den Augen, aus dem Sinn"],
        ["laufen, lief, gelaufen"],
        ["1,5 Liter"],
    ],
)
@pytest.mark.parametrize("between", [", ", ";"])
def test_a_typed_line_is_split_into_its_terms(terms, between):
    assert terms_on_line(between.join(terms)) == terms
    assert terms_on_line(between.join(terms) + between) == terms
