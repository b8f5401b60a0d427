"""The bullets, numbers and boxes at the start of a list's lines."""

import re
from collections.abc import Sequence

from codewort.decks.importing.grid import Row

_BOX = r"(?:\[[ xX]?\]|[☐☑☒✓✔]) ?"
# A mark with no space after it counts only before a word, so that "-5 Grad" and "1.000" stay whole.
_MARK = re.compile(rf"(?:[•·▪◦] ?|(?:[-–*+]|\d{{1,5}}[.)]|[a-z]\))(?: |(?=[^\W\d]|[(\[])))(?:{_BOX})?|{_BOX}")


def are_marked(rows: Sequence[Row]) -> bool:
    """Whether most lines start with a mark. If not, none is removed, and "1. Mai" stays a term."""
    body = [row for row in rows if not row.is_comment]
    return 2 * sum(bool(_MARK.match(row.first)) for row in body) > len(body) > 1


def without_mark(cell: str) -> str:
    mark = _MARK.match(cell)
    return cell[mark.end() :] if mark else cell
