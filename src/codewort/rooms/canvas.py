"""The drawing of one round.

Each piece of ink is encoded once. The same bytes are then relayed, saved, and sent to late arrivals."""

from collections import Counter

import msgspec

from codewort.rooms.limits import MAX_DRAWING_FILLS, MAX_DRAWING_POINTS, MAX_FILL_POINTS
from codewort.rooms.twisted_pen import check_ink
from codewort.rules.twists.state import LapTwist
from codewort.table.messages import Ink, encode
from codewort.table.refusal import Refused


def drawing_message(round: int | None, ink: bytes) -> bytes:
    """Wrap encoded ink in a `Drawing` message. In `ink`, each piece is followed by a comma."""
    return encode({"type": "drawing", "round": round, "ink": msgspec.Raw(b"[%b]" % ink[:-1])})


def _count_points(ink: Ink) -> int:
    """The number of points in the ink's stroke and fill together. Refuses malformed ink."""
    if len(ink.points) % 2:
        raise Refused("malformed", "points come in pairs")
    if not ink.fill:
        return len(ink.points) // 2
    if ink.op != "start":
        raise Refused("malformed", "a fill is a start")
    if any(len(ring) % 2 for ring in ink.fill):
        raise Refused("malformed", "points come in pairs")
    corners = sum(map(len, ink.fill)) // 2
    if corners > MAX_FILL_POINTS:
        raise Refused("malformed", f"a fill has at most {MAX_FILL_POINTS} points")
    return len(ink.points) // 2 + corners


class Canvas:
    __slots__ = ("_counts", "_fills", "_ink", "_lines", "_points", "round", "saved")

    def __init__(self, round: int, stored: bytes = b"") -> None:
        self.round = round
        self._ink = bytearray()
        self._counts: Counter[int] = Counter()
        self._points = 0
        self._fills = 0
        self._lines = 0
        for ink in msgspec.json.decode(b"[%b]" % stored[:-1], type=list[Ink]):
            self.add(ink)
        self.saved = len(self._ink)

    def add(self, ink: Ink, twist: LapTwist | None = None) -> bytes | None:
        """Take the ink and return its message, or None if it is a repeat."""
        expected = self._counts[ink.seat]
        if ink.n < expected:
            return None
        if ink.n > expected:
            raise Refused("out_of_step", str(expected))
        if twist:
            check_ink(twist, ink, self._lines)
        # Every piece counts as at least two points, so that empty ones cannot pile up without limit.
        points = self._points + max(2, _count_points(ink))
        if points > MAX_DRAWING_POINTS:
            raise Refused("drawing_full", str(MAX_DRAWING_POINTS))
        if ink.fill and self._fills >= MAX_DRAWING_FILLS:
            raise Refused("drawing_full", f"{MAX_DRAWING_FILLS} fills")
        message = encode(ink)
        self._fills += bool(ink.fill)
        self._lines = max(0, self._lines + (ink.op == "start") - (ink.op == "undo"))
        self._points = points
        self._counts[ink.seat] = expected + 1
        self._ink += message
        self._ink += b","
        return message

    def message(self) -> bytes:
        return drawing_message(self.round, bytes(self._ink))

    def unsaved(self) -> bytes:
        return bytes(self._ink[self.saved :])
