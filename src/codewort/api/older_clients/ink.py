"""The client of 1.0.0 knows eight colours and no fills, so ink is given stand-ins for the rest.

The true colour and the polygons stay in the message, since the client of 1.1.0 reads them.
"""

from math import dist

from msgspec.structs import replace

from codewort.api.older_clients.scribble import scribble_in
from codewort.table.messages import Ink

_NUMBERED = ("#2b2233", "#d93a26", "#1f66c1", "#2f9440", "#f5b513", "#8a5426", "#e867b0", "#fffdf8")
# These are our own pens, with the numbers that 1.1.0 gave them. By distance, beige would be the eraser.
_OUR_PENS = {"#f47c20": 4, "#9794a1": 0, "#f3cfa2": 4, "#8348c9": 6, "#7ccbf5": 2}


def may_need_stand_ins(message: bytes) -> bool:
    """Most ink continues a stroke, and is passed on without being decoded."""
    return b'"rgb"' in message or b'"fill"' in message


def with_stand_ins(ink: Ink) -> Ink:
    """Ink that was drawn by the client of 1.1.0 has its stand-ins already, and keeps them."""
    if ink.rgb and not ink.color:
        ink = replace(ink, color=_nearest_number(ink.rgb))
    if ink.fill and not ink.points:
        width, points = scribble_in(ink.fill)
        ink = replace(ink, width=width, points=points)
    return ink


def _nearest_number(rgb: str) -> int:
    if rgb in _OUR_PENS:
        return _OUR_PENS[rgb]
    distances = [dist(bytes.fromhex(rgb[1:]), bytes.fromhex(known[1:])) for known in _NUMBERED]
    return distances.index(min(distances))
