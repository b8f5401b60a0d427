"""Reads a list as people type it, where every cell is a term: with comments, bullets and headings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from codewort.decks.deck import Entry
from codewort.decks.export import as_written
from codewort.decks.importing.collecting import Collector
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.grid import Row, Worksheet
from codewort.decks.importing.headers import mode_meant, mode_named
from codewort.decks.importing.marks import are_marked, without_mark
from codewort.decks.limits import MAX_TERM_LENGTH
from codewort.words.headwords import headword_of
from codewort.words.principal_parts import is_infinitive

_SEPARATOR = re.compile(r"[,;|].")


def read_cells(sheet: Worksheet, rows: Sequence[Row], into: Collector) -> None:
    body = [row for row in rows if not row.is_comment]
    cells = [cell for row in body for cell in row.cells.values()]
    if 2 * sum(len(cell) > MAX_TERM_LENGTH for cell in cells) > len(cells) > 2:
        raise ListError("not_a_list", "Text")
    marked = are_marked(body)
    bare_headings = _has_bare_headings(body)
    might_be_heading = bool(cells and mode_named(cells[0])) or (_opens_apart(rows) and not rows[0].is_comment)
    if might_be_heading and not bare_headings and not cells[0].endswith(":"):
        into.warn("no_header", cells[0])
    mode = mode_meant(sheet.name)
    for row in rows:
        if row.is_comment:
            mode = mode_named(row.text) or mode
            into.skip(row.line, row.text, "comment")
            continue
        for cell in row.cells.values():
            heading, colon, rest = cell.partition(":")
            if (named := mode_named(heading)) and (colon or bare_headings):
                if cell.isalpha():
                    into.skip(row.line, cell, "title")
                mode = named
                cell = rest.strip()
                if not cell:
                    continue
            if cell.endswith(":"):
                into.skip(row.line, cell, "title")
                continue
            if marked:
                cell = without_mark(cell)
            if sheet.is_text and _holds_several(cell):
                into.warn("not_split", cell, at_most=1)
            into.add(row.line, Entry(as_written(cell), mode))


def _has_bare_headings(body: Sequence[Row]) -> bool:
    """Whether "Zeichnen" with no colon is a heading. The list must open with one, and it must stand out."""
    if not body or not mode_named(first := body[0].first):
        return False
    if not first.isalpha() or _are_modes_set_apart(body):
        return True
    terms = [cell for row in body for cell in row.cells.values() if not mode_named(cell)]
    return 2 * sum(_are_alike(first, term) for term in terms) <= len(terms)


def _are_modes_set_apart(body: Sequence[Row]) -> bool:
    """Whether empty lines stand before the later names of modes, and nowhere else."""
    names = {row.line for row in body[1:] if mode_named(row.first)}
    after_a_gap = {row.line for above, row in pairwise(body) if row.line > above.line + 1}
    return bool(names) and names == after_a_gap


def _are_alike(name: str, term: str) -> bool:
    """Whether a mode's name is written as the term is: both open in lower case, or are German verbs."""
    if name.islower():
        return term[:1].islower()
    return name.istitle() and term.istitle() and is_infinitive(name) and is_infinitive(term)


def _holds_several(cell: str) -> bool:
    """Whether a separator stands in the term itself, and not before its plural or in a note."""
    is_term = len(cell) <= MAX_TERM_LENGTH
    return is_term and bool(_SEPARATOR.search(cell) and _SEPARATOR.search(headword_of(cell)))


def _opens_apart(rows: Sequence[Row]) -> bool:
    """Whether a blank line sets the first line apart, as it would a title."""
    return (
        len(rows) > 2
        and len(rows[0].cells) == 1
        and rows[1].line - rows[0].line > rows[2].line - rows[1].line
    )
