"""A deck as a CSV file for a spreadsheet."""

import csv
import io
import re

from codewort.decks.deck import Deck
from codewort.rules.cards import Lang, Mode

# Excel splits a CSV file at the list separator of its own language.
_SEPARATOR: dict[Lang, str] = {"de": ";", "en": ","}
_HEADER: dict[Lang, tuple[str, ...]] = {"de": ("Begriff", "Art", "Offen"), "en": ("Term", "Mode", "Open")}
_YES: dict[Lang, str] = {"de": "ja", "en": "yes"}
_MODES: dict[Lang, dict[Mode, str]] = {
    "de": {Mode.DRAW: "Zeichnen", Mode.EXPLAIN: "Erklären", Mode.MIME: "Darstellen"},
    "en": {Mode.DRAW: "Draw", Mode.EXPLAIN: "Explain", Mode.MIME: "Mime"},
}
# Apostrophes that the term starts with count too, or reading it back would take one of its own.
_FORMULA = re.compile(r"'*[=+\-@]")


def export_csv(deck: Deck) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_SEPARATOR[deck.lang])
    writer.writerow(_HEADER[deck.lang])
    writer.writerows(
        (_as_text(term.text), _MODES[deck.lang][term.mode], _YES[deck.lang] if term.open else "")
        for term in deck.terms
    )
    # Without a byte-order mark Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _as_text(term: str) -> str:
    return f"'{term}" if _FORMULA.match(term) else term


def as_written(cell: str) -> str:
    """A cell without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
