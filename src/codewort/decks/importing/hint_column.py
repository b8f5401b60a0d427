"""Finds the column whose cells are kept as the hints of the terms beside them."""

from collections.abc import Sequence

from codewort.decks.importing import headers
from codewort.decks.importing.grid import Row

# Synonyms repeat a translation now and then. A column that repeats more holds articles or categories.
_SHARE_OF_DISTINCT_HINTS = 0.7


def hint_column(header: Row, rows: Sequence[Row], terms_at: int) -> int:
    """The column's place, or -1."""
    others = sorted({place for row in rows for place in row.cells} - {terms_at})
    if not header.cells:
        sample = [row for row in rows if not row.is_comment][: headers.ROWS_SAMPLED]
        return next((place for place in others if _holds_meanings(sample, place, terms_at)), -1)
    kinds = [headers.names_hints, headers.names_meanings, headers.names_a_side]
    # The host may play the translations of a table such as "Wort, Übersetzung".
    if any(names(header.cells.get(terms_at, "")) for names in kinds):
        kinds.append(headers.names_terms)
    return next((place for names in kinds for place in others if names(header.cells.get(place, ""))), -1)


def _holds_meanings(rows: Sequence[Row], place: int, terms_at: int) -> bool:
    cells = [row.cells[place] for row in rows if place in row.cells]
    # Numbers in front of the terms count the rows, while those behind them may translate number words.
    if place < terms_at and not any(character.isalpha() for cell in cells for character in cell):
        return False
    are_pronunciations = all(cell.startswith(("[", "/")) for cell in cells)
    if 2 * len(cells) < len(rows) or are_pronunciations or all(map(headers.mode_meant, cells)):
        return False
    return len(set(cells)) >= _SHARE_OF_DISTINCT_HINTS * len(cells)
