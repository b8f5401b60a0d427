"""What flash-card programs export: settings such as "#html:true", many cards on a line, long definitions."""

import html
import re
from collections.abc import Sequence
from itertools import islice, takewhile

from msgspec import Struct

from codewort.decks.importing.grid import Row
from codewort.decks.importing.headers import ROWS_SAMPLED, has_categories, is_surely_header
from codewort.decks.importing.marks import are_marked, without_mark
from codewort.decks.importing.vocabulary import has_translation, with_commas_held

_SETTING = re.compile(r"#([a-z ]+):(.*)")
_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":"}
_BOOKKEEPING = ("guid column", "notetype column", "deck column", "tags column")
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_BETWEEN_SIDES = re.compile(r"\S *[\t,;] *\S")
_FEWEST_CARDS_ON_A_LINE = 3
_WORDS_IN_A_SHORT_TERM = 2


class Export(Struct, frozen=True):
    separator: str | None
    is_html: bool
    bookkeeping: frozenset[str]
    """The numbers of the columns that hold the program's own data."""

    def text_of(self, place: int, cell: str) -> str:
        if cell.startswith("#"):
            return cell
        if str(place + 1) in self.bookkeeping:
            return ""
        return html.unescape(_TAG.sub("", _BREAK.sub(" ", cell))) if self.is_html else cell


def export_settings(lines: Sequence[str]) -> Export | None:
    opening = takewhile(bool, map(_SETTING.fullmatch, lines))
    settings = {match[1]: match[2].strip(" \t").lower() for match in opening if match}
    if "separator" not in settings and "html" not in settings:
        return None
    named = settings.get("separator", "")
    return Export(
        separator=named if named in _SEPARATORS.values() else _SEPARATORS.get(named),
        is_html=settings.get("html") == "true",
        bookkeeping=frozenset(settings[name] for name in _BOOKKEEPING if name in settings),
    )


def card_separator(lines: Sequence[str]) -> str | None:
    """What stands between cards that share a line, as the semicolon does in "Topf,pot;Eule,owl;Reh,deer"."""
    body = list(islice((line for line in lines if line.strip() and not line.startswith("#")), ROWS_SAMPLED))
    # On several lines, commas are more likely to stand within the cells of a table.
    for separator in "|;," if len(body) == 1 else "|;":
        split = [line.split(separator, ROWS_SAMPLED)[:ROWS_SAMPLED] for line in body]
        if max(map(len, split), default=0) < _FEWEST_CARDS_ON_A_LINE:
            continue
        cards = with_commas_held([card for line in split for card in line if card.strip()])
        two_sided = [bool(_BETWEEN_SIDES.search(card)) or has_translation(card) for card in cards]
        # A table with commas in some of its columns falls short of this share.
        if 4 * sum(two_sided) > 3 * len(cards) and two_sided[0]:
            return separator
    return None


def without_continuations(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Splits the rows into cards, and lines that only continue a long definition.

    A card has two sides, while such a line has only one."""
    cards = [row for row in rows if len(row.cells) > 1 and not row.is_comment]
    are_pairs = 2 * sum(card.width == 2 for card in cards) > len(cards) > 1
    if not are_pairs or has_categories(cards) or is_surely_header(cards[0]):
        return list(rows), []
    terms_are_marked = are_marked(cards)
    most_words = max(_WORDS_IN_A_SHORT_TERM, *(len(card.first.split()) for card in cards))

    def is_like_a_term(text: str) -> bool:
        is_marked = without_mark(text) != text
        is_prose = text.endswith((".", ",", ";")) or (text.startswith("(") and text.endswith(")"))
        return is_marked == terms_are_marked and not is_prose and len(text.split()) <= most_words

    kept: list[Row] = []
    continuations: list[Row] = []
    for row in rows:
        is_lone = row.width == 1 and row.line >= cards[0].line and not row.is_comment
        if is_lone and not is_like_a_term(row.first):
            continuations.append(row)
        else:
            kept.append(row)
    return kept, continuations
