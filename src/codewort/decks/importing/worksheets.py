"""Chooses among the sheets of a workbook, or the arrays of a JSON object."""

from collections.abc import Sequence

from msgspec.structs import replace

from codewort.decks.importing.collecting import Collector
from codewort.decks.importing.columns import ALL, MAX_CHOICES, read_worksheet, samples, split_at_header
from codewort.decks.importing.errors import Column, ListError
from codewort.decks.importing.grid import Worksheet
from codewort.decks.importing.headers import mode_meant, names_terms
from codewort.decks.tidying import excerpt

KEYS = "keys"


def read_worksheets(sheets: Sequence[Worksheet], column: str | None, into: Collector) -> None:
    """With several sheets, `column` can be "Sheet/" for one of them, "Sheet/column", "all", or "keys"."""
    keys = next((sheet for sheet in sheets if sheet.is_keys), None)
    sheets = [sheet for sheet in sheets if sheet.rows and not sheet.is_keys]
    name, slash, inner = (column or "").rpartition("/")
    if keys and (column == KEYS or not sheets):
        read_worksheet(keys, None, into)
    elif keys and column is None:
        raise _question(sheets, None, (Column(KEYS, "", samples(row.text for row in keys.rows)),))
    elif slash and (named := [sheet for sheet in sheets if sheet.name and sheet.name == name]):
        _read_one_of_several(named[0], inner or None, into)
    elif len(sheets) <= 1:
        for sheet in sheets:
            read_worksheet(sheet, column, into)
    else:
        chosen = set(range(len(sheets))) if column == ALL else _evident(sheets, column)
        for place, sheet in enumerate(sheets):
            if place in chosen:
                _read_one_of_several(sheet, None if column == ALL else column, into)
            else:
                into.warn("sheet_ignored", sheet.name)


def _evident(sheets: Sequence[Worksheet], column: str | None) -> set[int]:
    """The sheets named after modes, or else the only one that says it holds terms."""
    if per_mode := {place for place, sheet in enumerate(sheets) if mode_meant(sheet.name)}:
        return per_mode
    labelled = {place for place, sheet in enumerate(sheets) if _holds_terms(sheet, column)}
    if len(labelled) == 1:
        return labelled
    raise _question(sheets, column)


def _question(sheets: Sequence[Worksheet], column: str | None, first: tuple[Column, ...] = ()) -> ListError:
    choices = [
        Column(f"{sheet.name}/{column or ''}", excerpt(sheet.name), samples(row.text for row in sheet.rows))
        for sheet in sheets[:MAX_CHOICES]
    ]
    everything = Column(ALL, "", samples(sheet.rows[0].text for sheet in sheets))
    names = ", ".join(choice.label for choice in choices)
    return ListError("ambiguous_sheet", names, (*first, *choices, everything))


def _holds_terms(sheet: Worksheet, column: str | None) -> bool:
    if sheet.header:
        return names_terms(sheet.name)
    _, header, _ = split_at_header(sheet, column)
    # In a workbook with several sheets, a column headed "Name" may well list the pupils, and not terms.
    return header is not None and "name" not in (cell.casefold() for cell in header.cells.values())


def _read_one_of_several(sheet: Worksheet, column: str | None, into: Collector) -> None:
    try:
        read_worksheet(sheet, column, into)
    except ListError as error:
        error.columns = tuple(replace(choice, key=f"{sheet.name}/{choice.key}") for choice in error.columns)
        raise
