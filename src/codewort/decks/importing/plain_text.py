"""Splits text into rows: a term a line, or cells between tabs, semicolons, bars or commas."""

import csv
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from codewort.decks.importing.flash_cards import (
    Export,
    card_separator,
    export_settings,
    without_continuations,
)
from codewort.decks.importing.grid import Row, Worksheet, rows_of
from codewort.decks.importing.headers import find_header
from codewort.decks.importing.vocabulary import HELD_COMMA, has_translations, with_commas_held, with_tab

# The separators that are least likely to be part of a term come first.
_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*', re.IGNORECASE)
_NO_BREAK_SPACE = re.compile("[\xa0\u202f]")
_LINES_SAMPLED = 200


def text_worksheet(text: str, split: bool) -> Worksheet:
    # Word processors and web pages put no-break spaces around the dashes at which lines are split.
    lines = _NO_BREAK_SPACE.sub(" ", text).splitlines()
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])) and hint[1] in _SEPARATORS:
        return Worksheet("", _rows(["", *lines[1:]], hint[1]), is_text=True)
    if export := export_settings(lines):
        return Worksheet("", _flash_card_rows(lines, export, split), is_text=True)
    if separator := card_separator(lines):
        return _flash_cards(_rows_of_cards(lines, separator, split))
    rows = _typed_rows(lines, split)
    return _flash_cards(rows) if "\t" in text else Worksheet("", rows, is_text=True)


def _flash_cards(rows: Sequence[Row]) -> Worksheet:
    cards, continuations = without_continuations(rows)
    return Worksheet("", cards, is_text=True, continuations=continuations)


def _rows_of_cards(lines: Sequence[str], separator: str, split: bool) -> list[Row]:
    """Each card is read as if it stood on a line of its own, but keeps the number of its real line."""
    cards = [
        (number, card)
        for number, line in enumerate(lines, 1)
        for card in ([line] if line.startswith("#") else line.split(separator))
        if card.strip()
    ]
    rows = _typed_rows([card for _, card in cards], split)
    return [replace(row, line=cards[row.line - 1][0]) for row in rows]


def _flash_card_rows(lines: Sequence[str], export: Export, split: bool) -> list[Row]:
    separator = export.separator or "\t"
    return rows_of(
        (line, ((place, export.text_of(place, cell)) for place, cell in enumerate(cells)), len(cells))
        for line, cells in _records(lines, separator if split else _NO_SEPARATOR)
    )


def _typed_rows(lines: Sequence[str], split: bool) -> list[Row]:
    if not split:
        return _rows(lines, _NO_SEPARATOR)
    sample = [line for line in lines if line.strip()][:_LINES_SAMPLED]
    separator = _separator(with_commas_held(sample))
    if separator not in (",", _NO_SEPARATOR):
        return _rows(lines, separator)
    if _has_columns(_rows(sample, ",")):
        return _rows(lines, ",")
    if has_translations(sample):
        return _rows([with_tab(line) for line in lines], "\t")
    return _rows(with_commas_held(lines) if separator == "," else lines, separator)


def _has_columns(rows: Sequence[Row]) -> bool:
    """Whether the rows have a header that names several columns."""
    place = find_header(rows)
    return place is not None and rows[place].width > 1


def _separator(lines: Sequence[str]) -> str:
    splits = {
        separator: [row for row in _rows(lines, separator) if not row.is_comment]
        for separator in _SEPARATORS
        if any(separator in line for line in lines)
    }
    for separator, rows in splits.items():
        if _has_columns(rows):
            return separator
    for separator, rows in splits.items():
        between = sum(len(row.cells) - 1 for row in rows)
        # An occasional comma may belong to a saying ("Ende gut, alles gut"), but a tab always separates.
        if between and (separator == "\t" or 2 * between >= len(rows)):
            return separator
    for separator, rows in splits.items():
        if all(len(row.cells) == 1 for row in rows) or all(row.width > 1 for row in rows):
            return separator
    return _NO_SEPARATOR


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    return rows_of(
        (line, enumerate(cell.replace(HELD_COMMA, ",") for cell in cells), len(cells))
        for line, cells in _records(lines, separator)
        if any(cells)
    )


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    def parse(some: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(
            (f"{line}\n" for line in some), delimiter=separator, skipinitialspace=True, strict=True
        )
        return ((reader.line_num, cells) for cells in reader)

    done = 0
    try:
        for last, cells in parse(lines):
            yield done + 1, cells
            done = last
    except csv.Error:
        # Typed quotation marks need not pair up, and a stray one must not swallow the lines after it.
        for number, line in enumerate(lines[done:], done + 1):
            try:
                yield number, next(parse([line]))[1] if '"' in line else line.split(separator)
            except csv.Error:
                yield number, [re.sub(r'^"([^"]*)"$', r"\1", cell.strip()) for cell in line.split(separator)]
