"""A list as a CSV file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from codewort.decks.dealing import assign
from codewort.decks.word_list import WordList
from codewort.rules.cards import Lang
from codewort.words.languages import language

# A spreadsheet takes a cell that starts with one of these signs for a formula, unless an apostrophe comes
# first. A term that already starts with such an apostrophe gets another, since reading removes one.
_FORMULA = re.compile(r"'*[=+\-@]")


def export_csv(word_list: WordList) -> bytes:
    """The terms in the host's order, with their stars. A mode that the game deals stays empty."""
    words = language(word_list.lang).spreadsheet
    entries = word_list.entries
    further = {
        words.headword: [entry.headword for entry in entries],
        words.hint: [entry.hint for entry in entries],
    }
    further = {header: cells for header, cells in further.items() if any(cells)}
    rows = [[*words.header, *further]]
    for place, (entry, term) in enumerate(zip(entries, assign(entries, word_list.lang), strict=True)):
        mode = words.mode(entry.mode) if entry.mode else words.free if entry.free else ""
        details = (as_text(cells[place] or "") for cells in further.values())
        rows.append([as_text(entry.text), mode, words.yes if term.open else "", *details])
    return spreadsheet_file(rows, word_list.lang)


def spreadsheet_file(rows: Iterable[Iterable[object]], lang: Lang) -> bytes:
    """A cell that holds a user's text has to go through `as_text` first."""
    text = io.StringIO()
    csv.writer(text, delimiter=language(lang).spreadsheet.separator).writerows(rows)
    # Without a byte-order mark Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def as_text(term: str) -> str:
    return f"'{term}" if _FORMULA.match(term) else term


def as_written(cell: str) -> str:
    """A cell without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
