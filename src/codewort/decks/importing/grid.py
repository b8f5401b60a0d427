"""Rows of cells, the common form into which text, JSON and workbooks are read."""

from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec import Struct

from codewort.decks.importing.errors import ListError
from codewort.decks.limits import MAX_ROWS, MAX_TERMS
from codewort.decks.tidying import tidy

MAX_FILLED_CELLS = 25 * MAX_TERMS


class Row(Struct, frozen=True):
    """`cells` holds only the filled cells, by column from 0; `width` counts the empty ones too."""

    line: int
    cells: dict[int, str]
    width: int

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def text(self) -> str:
        return ", ".join(self.cells.values())

    @property
    def is_comment(self) -> bool:
        # A lone "#" beside other cells is the header of a column of numbers.
        return self.first.startswith(("#", "//")) and (self.first != "#" or len(self.cells) == 1)


class Worksheet(Struct, frozen=True):
    """Rows that are not empty. `header` is set where the format itself says what the header is."""

    name: str
    rows: list[Row]
    header: Row | None = None
    is_text: bool = False
    is_keys: bool = False
    """Whether it holds the names of a JSON object's arrays, and is only read when the host chooses it."""
    continuations: Sequence[Row] = ()
    """Lines that only carry on a flash card's definition. They are not among the rows."""


def rows_of(records: Iterable[tuple[int, Iterable[tuple[int, object]], int]]) -> list[Row]:
    """Rows from each record's line, its values by column, and its width."""
    rows = []
    room = MAX_FILLED_CELLS
    for line, values, width in records:
        filled = ((column, text) for column, value in values if value != "" and (text := _text(value)))
        if cells := dict(islice(filled, room + 1)):
            rows.append(Row(line, cells, width))
            room -= len(cells)
        if len(rows) > MAX_ROWS or room < 0:
            raise ListError("too_many_terms", str(MAX_TERMS))
    return rows


def _text(value: object) -> str:
    if value is None or isinstance(value, list | dict):
        return ""
    # A workbook stores 1984 as 1984.0.
    return tidy(str(int(value) if isinstance(value, float) and value.is_integer() else value))
