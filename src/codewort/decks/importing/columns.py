"""Reads the terms of one sheet. If it is unclear which column holds them, the host is asked to choose."""

from collections.abc import Iterable, Sequence
from itertools import islice

from codewort.decks.deck import Entry
from codewort.decks.export import as_written
from codewort.decks.importing import headers
from codewort.decks.importing.collecting import Collector
from codewort.decks.importing.errors import Column, ListError
from codewort.decks.importing.grid import Row, Worksheet
from codewort.decks.importing.hint_column import hint_column
from codewort.decks.importing.list_language import language_of_header
from codewort.decks.importing.loose_lists import read_cells
from codewort.decks.importing.marks import are_marked, without_mark
from codewort.decks.tidying import excerpt
from codewort.rules.cards import Mode
from codewort.words.text import has_word

ALL = "all"
LINES = "lines"
MAX_CHOICES = 12
_SAMPLES = 3


def read_worksheet(sheet: Worksheet, column: str | None, into: Collector) -> None:
    titles, header, rows = split_at_header(sheet, column)
    for row in sheet.continuations:
        into.skip(row.line, row.text, "no_term")
    for row in titles:
        into.skip(row.line, row.text, "comment" if row.is_comment else "title")
    if header and header.line and not headers.is_surely_header(header):
        into.skip(header.line, header.text, "header")
    if header and header.width == 1 and sheet.is_text:
        # A heading over a typed list says nothing about columns.
        _read_headless(
            sheet, rows, None if column and _place_of(column, header) is not None else column, into
        )
    elif header:
        _read_rows(sheet, header, rows, _term_columns(header, rows, column), into)
    else:
        _read_headless(sheet, rows, column, into)


def split_at_header(sheet: Worksheet, column: str | None = None) -> tuple[list[Row], Row | None, list[Row]]:
    """The rows above the header, the header, and the rows below.

    If the host has chosen a column by its name, the row with that name is taken as the header."""
    rows = sheet.rows
    if sheet.header:
        return [], sheet.header, rows
    place = headers.find_header(rows)
    if place is None and column and column not in (ALL, LINES) and not column.isdecimal():
        sampled = rows[: headers.ROWS_SAMPLED]
        named = (n for n, row in enumerate(sampled) if _place_of(column, row) is not None)
        place = next(named, None)
    return ([], None, rows) if place is None else (rows[:place], rows[place], rows[place + 1 :])


def samples(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(excerpt, islice(filter(has_word, cells), _SAMPLES)))


def _read_headless(sheet: Worksheet, rows: Sequence[Row], column: str | None, into: Collector) -> None:
    body = [row for row in rows if not row.is_comment]
    if column in (ALL, LINES) or (column is None and all(len(row.cells) == 1 for row in body)):
        read_cells(sheet, rows, into)
    elif column is None and (headers.runs_on(body) if sheet.is_text else len(body) == 1):
        if sum(len(row.cells) > 1 for row in body) > 1:
            into.warn("every_cell", list(body[0].cells.values())[-1])
        read_cells(sheet, rows, into)
    elif column is not None and (place := _numbered(column, body)) is not None:
        into.warn("no_header", next(row.cells[place] for row in body if place in row.cells))
        _read_rows(sheet, Row(0, {}, 0), rows, {place: None}, into)
    else:
        places = _filled(body)
        is_table = headers.has_categories(body)
        choices = _choices({}, body, places, [] if is_table else places)
        if sheet.is_text and not is_table and len(places) > 1:
            choices += (Column(LINES, "", samples(row.text for row in body)),)
        raise ListError("unknown_column" if column else "ambiguous_column", excerpt(column or ""), choices)


def _term_columns(header: Row, rows: Sequence[Row], column: str | None) -> dict[int, Mode | None]:
    """The columns to read, each with the mode that its header gives."""
    per_mode = headers.mode_columns(header)
    named = [place for place, cell in header.cells.items() if headers.names_terms(cell)]
    filled = set(_filled(rows))
    labelled = named or list(per_mode) or list(header.cells)
    # A teacher's worksheet may leave the column of one language empty, for the class to fill in.
    candidates = [place for place in labelled if place in filled] or labelled
    if column == ALL or (column is None and (len(candidates) == 1 or (per_mode and not named))):
        return {place: per_mode.get(place) for place in candidates}
    if column is None:
        offered = sorted({*candidates, *per_mode})
        raise ListError("ambiguous_column", columns=_choices(header.cells, rows, offered, candidates))
    place = _numbered(column, rows) if column.isdecimal() else _place_of(column, header)
    if place is None:
        raise ListError(
            "unknown_column", excerpt(column), _choices(header.cells, rows, _filled(rows), candidates)
        )
    return {place: per_mode.get(place)}


def _read_rows(
    sheet: Worksheet, header: Row, rows: Sequence[Row], columns: dict[int, Mode | None], into: Collector
) -> None:
    labels = {place: cell for place, cell in header.cells.items() if place not in columns}
    modes_at = next((place for place, cell in labels.items() if headers.names_modes(cell)), None)
    stars_at = next((place for place, cell in labels.items() if headers.names_stars(cell)), -1)
    headwords_at = next((place for place, cell in labels.items() if headers.names_headwords(cell)), -1)
    hints_at = hint_column(header, rows, *columns) if len(columns) == 1 else -1
    if len(columns) == 1 and (name := headers.language_named(header.cells.get(min(columns), ""))):
        into.named_language = language_of_header(name)
    marked = sheet.is_text and not header.cells and are_marked(rows)
    if modes_at is None:
        modes_at = _column_of_modes(rows[: headers.ROWS_SAMPLED], columns)
    sheet_mode = headers.mode_meant(sheet.name)
    for row in rows:
        mode_cell = row.cells.get(modes_at, "")
        star_cell = row.cells.get(stars_at, "")
        mode = headers.mode_meant(mode_cell)
        is_free = headers.means_free(mode_cell)
        is_open = headers.answer(star_cell)
        terms = [(cell, columns[place]) for place, cell in row.cells.items() if place in columns]
        if sheet.header is None and row.cells == header.cells:
            into.skip(row.line, row.text, "header")
        elif sheet.header is None and row.is_comment and not (mode or is_free):
            into.skip(row.line, row.text, "comment")
        elif not any(has_word(cell) for cell, _ in terms):
            into.skip(row.line, row.text, "no_term")
        else:
            if mode_cell and not (mode or is_free):
                into.warn("unknown_mode", mode_cell)
            if is_open is None:
                into.warn("unknown_open", star_cell)
            if header.width and (last := max(row.cells)) >= header.width:
                into.warn("extra_cells", row.cells[last], at_most=1)
            headword = as_written(row.cells.get(headwords_at, "")) if len(columns) == 1 else None
            hint_cell = row.cells.get(hints_at, "")
            hint = as_written(without_mark(hint_cell) if marked and hints_at == 0 else hint_cell) or None
            for cell, column_mode in terms:
                text = as_written(without_mark(cell) if marked else cell)
                own_mode = column_mode or mode or sheet_mode
                into.add(row.line, Entry(text, own_mode, bool(is_open), headword, hint=hint, free=is_free))


def _column_of_modes(rows: Sequence[Row], taken: dict[int, Mode | None]) -> int:
    """A column that holds nothing but modes, whatever its header ("Kategorie"), or -1."""
    only_modes: dict[int, bool] = {}
    for row in rows:
        if not row.is_comment:
            for place, cell in row.cells.items():
                only_modes[place] = only_modes.get(place, place not in taken) and bool(
                    headers.mode_meant(cell)
                )
    return next((place for place, only in only_modes.items() if only), -1)


def _place_of(name: str, header: Row) -> int | None:
    wanted = excerpt(name).casefold()
    return next((place for place, cell in header.cells.items() if cell.casefold() == wanted), None)


def _numbered(column: str, rows: Sequence[Row]) -> int | None:
    return next((place for place in _filled(rows) if str(place + 1) == column), None)


def _filled(rows: Sequence[Row]) -> list[int]:
    return sorted({place for row in rows for place in row.cells})


def _choices(
    labels: dict[int, str], rows: Sequence[Row], places: Sequence[int], in_all: Sequence[int]
) -> tuple[Column, ...]:
    columns = [
        Column(
            str(place + 1),
            excerpt(labels.get(place, "")),
            samples(row.cells[place] for row in rows if place in row.cells),
        )
        for place in places[:MAX_CHOICES]
    ]
    together = set(in_all)
    if len(together) > 1:
        cells = (cell for row in rows for place, cell in row.cells.items() if place in together)
        columns.append(Column(ALL, "", samples(cells)))
    return tuple(columns)
