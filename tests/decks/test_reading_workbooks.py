import pytest

from codewort.decks.deck import Entry
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.reading import read_list
from codewort.decks.importing.report import ListWarning
from codewort.decks.limits import MAX_UNPACKED_BYTES
from codewort.rules.cards import Mode
from tests.decks.workbooks import ods, ods_cell, ods_row, xlsx, zipped

TABLE = [["Herbst"], [], ["Art", "Begriff", "Offen"], ["Z", "Möwe", 1], ["E", 1984, ""]]
ENTRIES = (Entry("Möwe", Mode.DRAW, True), Entry("1984", Mode.EXPLAIN))


def refusal(data, column=None):
    with pytest.raises(ListError) as caught:
        read_list(data, column)
    return caught.value


@pytest.mark.parametrize("data", [xlsx(Liste=TABLE), ods(TABLE)], ids=["xlsx", "ods"])
def test_a_workbook_reads_like_a_table_with_whole_numbers_as_typed(data):
    assert read_list(data).entries == ENTRIES


def test_a_cell_is_never_split():
    assert read_list(xlsx(Liste=[["Ende gut, alles gut"]])).entries == (Entry("Ende gut, alles gut"),)


def test_formatting_in_the_far_corner_costs_nothing():
    def paint(workbook):
        workbook.worksheets()[0].write_blank("XFD1048576", None, workbook.add_format({"bold": True}))

    assert read_list(xlsx(paint, Liste=TABLE)).entries == ENTRIES


def test_the_one_sheet_with_a_header_is_read_and_the_others_named():
    reading = read_list(xlsx(Klasse=[["Name"], ["Ada"]], Liste=TABLE, Leer=[]))
    assert reading.entries == ENTRIES
    assert [warning for warning in reading.warnings if warning.code == "sheet_ignored"] == [
        ListWarning("sheet_ignored", "Klasse")
    ]


def test_hidden_sheets_are_left_out():
    data = xlsx(lambda workbook: workbook.worksheets()[1].hide(), Eins=[["Igel"]], Zwei=[["Reh"]])
    assert read_list(data).entries == (Entry("Igel"),)


def test_a_sheet_per_mode_gives_the_modes():
    reading = read_list(xlsx(Zeichnen=[["Igel"]], Pantomime=[["Reh"]]))
    assert reading.entries == (Entry("Igel", Mode.DRAW), Entry("Reh", Mode.MIME))


def test_several_lists_are_a_question_and_the_answer_can_lead_to_another():
    data = xlsx(Mai=[["Igel"]], Juni=[["Reh", "Nomen"], ["Dachs", "Nomen"]])
    error = refusal(data)
    assert (error.code, [choice.key for choice in error.columns]) == (
        "ambiguous_sheet",
        ["Mai/", "Juni/", "all"],
    )
    assert read_list(data, "Mai/").entries == (Entry("Igel"),)
    assert [choice.key for choice in refusal(data, "Juni/").columns] == ["Juni/1", "Juni/2"]
    assert read_list(data, "Juni/1").entries == (Entry("Reh"), Entry("Dachs"))


def test_all_reads_every_sheet():
    assert read_list(xlsx(Mai=[["Igel"]], Juni=[["Reh"]]), "all").entries == (Entry("Igel"), Entry("Reh"))


@pytest.mark.parametrize(
    "build",
    [
        lambda: xlsx(lambda workbook: workbook.worksheets()[0].write("XFD1048576", "x"), Liste=TABLE),
        lambda: xlsx(Liste=[["x" * 30_000]] * 1000),
        lambda: ods(TABLE, ods_row(ods_cell("x", 16_000), 1_000_000)),
        lambda: ods([['<text:s text:c="2000000000"/>']]),
        lambda: zipped({"xl/workbook.xml": " " * (MAX_UNPACKED_BYTES + 1)}),
    ],
    ids=["far cell", "shared text", "repeated cells", "repeated spaces", "packed"],
)
def test_a_small_file_that_unfolds_into_a_huge_one_is_refused(build):
    assert refusal(build()).code == "workbook_too_large"


def test_a_workbook_cut_short_is_damaged():
    assert refusal(xlsx(Liste=TABLE)[:-200]).code == "damaged"
