"""The one reader for a host's list, whether pasted, uploaded or named on the command line."""

import math
import re

from codewort.decks.deck import Deck, Entry
from codewort.decks.importing.collecting import Collector
from codewort.decks.importing.columns import LINES
from codewort.decks.importing.errors import PASSWORD, ListError
from codewort.decks.importing.grid import Worksheet
from codewort.decks.importing.json_lists import json_worksheets
from codewort.decks.importing.plain_text import text_worksheet
from codewort.decks.importing.report import Reading
from codewort.decks.importing.worksheets import read_worksheets
from codewort.decks.limits import MAX_BYTES
from codewort.decks.notation import parse_deck

_WINDOWS = "cp1252"
_ENCODINGS = ["utf_8", "utf_16", _WINDOWS]
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# An .xlsx file with a password is wrapped in the old format, as a stream of this name.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_OTHER_FORMATS = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    _OLD_OFFICE: "Office 97–2003",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|head|body|table|svg)\b", re.IGNORECASE)
# A list copied from a chat comes in a code fence.
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_OPENING_COMMENTS = re.compile(r"(?:\s*+(?:#|//).*+)*+")
# "[Zeichnen]" or "[ ] Igel" opens a typed list, not JSON.
_JSON = re.compile(r"""\s*(?:\{|\[\s*(?:["'\[{]|\]\s*\Z|-?\d+\s*,|null\b))""")
_CARD = re.compile(r"^[ \t]*\[\[ *card *\]\]", re.MULTILINE)


def read_list(data: bytes, column: str | None = None, keeps_long_terms: bool = False) -> Reading:
    """Read a list by its content. `column` is a header, a number from 1, or the key of an offered choice."""
    return read_list_or_deck(data, column, keeps_long_terms)[0]


def read_list_or_deck(
    data: bytes, column: str | None = None, keeps_long_terms: bool = False
) -> tuple[Reading, Deck | None]:
    """Also give the deck, with its own cards and parts, if the file is one in TOML."""
    if len(data) > MAX_BYTES:
        raise ListError("too_large", str(MAX_BYTES // 2**20))
    column = column or None
    collector = Collector(keeps_long_terms)
    deck = None
    if data.startswith(_ZIP):
        # Most processes never read a workbook, and need not load the library for it.
        from codewort.decks.importing.workbook import workbook_worksheets

        read_worksheets(workbook_worksheets(data), column, collector)
        return collector.reading(is_unicode=True), None
    text, encoding = _decode(data)
    if _CARD.search(text):
        deck = _written_deck(text)
        collector.named_language = deck.lang
        for term in deck.terms:
            collector.add(0, Entry(term.text, term.mode, term.open, hint=term.hint))
    else:
        read_worksheets(_worksheets_of(text, column), column, collector)
    return collector.reading(is_unicode=encoding != _WINDOWS), deck


def _written_deck(text: str) -> Deck:
    try:
        return parse_deck(text)
    except (ValueError, RecursionError) as error:
        raise ListError("damaged", f"TOML: {error}") from error


def _worksheets_of(text: str, column: str | None) -> list[Worksheet]:
    text = _FENCE.sub("", text)
    if _JSON.match(bare := _OPENING_COMMENTS.sub("", text, count=1)):
        return json_worksheets(bare)
    return [text_worksheet(text, split=column != LINES)]


def _decode(data: bytes) -> tuple[str, str]:
    """The text and its encoding."""
    # Loading this would add to every start of the pocket edition, and most games read no list.
    from charset_normalizer import from_bytes

    if data.startswith(_OLD_OFFICE) and _ENCRYPTED in data:
        raise ListError("damaged", PASSWORD)
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise ListError("not_a_list", kind)
    # The encoding is not judged by how much the text looks like prose. By that measure, a list with a "½" in
    # it would score better in the wrong encoding.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or _CONTROL.search(text := str(match)):
        # The plain CSV of Excel for Mac ends here too, if it has a ç, è, ê, ù or Å.
        raise ListError("not_a_list", "binary, or not saved as CSV UTF-8")
    if _MARKUP.match(text):
        raise ListError("not_a_list", "HTML/XML")
    return text, match.encoding
