"""What the pens send and when, and whether the viewers got it."""

import math
import random
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from codewort.table.messages import Ink, encode
from load.network import Failure, Link, frame
from load.server import Room, Server

POINTS_PER_SECOND = 60
POINTS_PER_STROKE = 60
PEN_SOURCE = Path(__file__).resolve().parents[2] / "client/src/ink/pen.ts"

# Each point's coordinates encode its number. They have three digits each, as most real coordinates do.
_MARGIN = 100
_SIDE = 900
_INK = msgspec.json.Decoder(Ink)


def client_batch_ms() -> float:
    found = PEN_SOURCE.exists() and re.search(r"\bBATCH_MS\s*=\s*([\d.]+)", PEN_SOURCE.read_text("utf-8"))
    if not found:
        raise Failure(f"No BATCH_MS in {PEN_SOURCE}. Give --batch-ms.")
    return float(found[1])


class Sketch:
    """What one room's pen draws in one burst. Times count from the burst's start."""

    def __init__(self, server: Server, room: Room, seconds: float, batch_ms: float) -> None:
        self._server = server
        self.room = room
        self._batch_seconds = batch_ms / 1000
        # The first unsent point starts the timer, and all that are made before it fires go along.
        self._per_message = math.floor(self._batch_seconds * POINTS_PER_SECOND) + 1
        self._offset = random.random() * self._per_message / POINTS_PER_SECOND
        self._first = room.points_drawn
        self._count = round(seconds * POINTS_PER_SECOND)
        room.points_drawn += self._count
        self._next = {link: 0 for link in room.links if link is not room.pen}
        self._astray = 0
        self.deliveries: list[tuple[float, float]] = []
        """For each point and viewer: when it was made, and when it arrived."""

    def frames(self) -> Iterator[tuple[float, bytes]]:
        """Each message of the pen, after the time at which it is due."""
        server = self._server
        room = self.room
        for start in range(0, self._count, self._per_message):
            numbers = range(self._first + start, self._first + min(start + self._per_message, self._count))
            points = tuple(_MARGIN + part for number in numbers for part in divmod(number, _SIDE))
            op = "start" if start % POINTS_PER_STROKE < self._per_message else "more"
            ink = encode(Ink(room.round, room.seat, room.messages_drawn, op, points=points))
            room.messages_drawn += 1
            yield self._made(start) + self._batch_seconds, frame(server.ink_prefix + ink + server.ink_suffix)

    def receive(self, link: Link, ink: Ink, arrived: float) -> None:
        if link not in self._next:
            self._astray += len(ink.points) // 2
            return
        for x, y in zip(ink.points[::2], ink.points[1::2], strict=True):
            index = (x - _MARGIN) * _SIDE + y - _MARGIN - self._first
            if self._next[link] <= index < self._count:
                self.deliveries.append((self._made(index), arrived))
                self._next[link] = index + 1
            else:
                self._astray += 1

    @property
    def complete(self) -> bool:
        return all(expected == self._count for expected in self._next.values())

    @property
    def lost(self) -> int:
        """How many points a viewer never got, got twice, got out of order, or got from another team."""
        # A late point is both missing in its place and astray where it came.
        return max(self._count * len(self._next) - len(self.deliveries), self._astray)

    def _made(self, index: int) -> float:
        return self._offset + index / POINTS_PER_SECOND


def check_arrivals(server: Server, sketches: list[Sketch], began: float) -> None:
    """Go through what the devices have received since the last call.

    When all teams draw at once, several sketches share a game, and its table screen views them all."""
    by_game: dict[Link, dict[int, Sketch]] = {}
    for sketch in sketches:
        by_game.setdefault(sketch.room.links[-1], {})[sketch.room.round] = sketch
    for by_round in by_game.values():
        for link in {link for sketch in by_round.values() for link in sketch.room.links}:
            for at, text in link.take_messages():
                if text.startswith(b'{"type":"refusal"'):
                    raise Failure(f"The server refused ink: {text.decode()}")
                if text.startswith(server.ink_prefix + b'{"type":"ink"'):
                    ink = _INK.decode(text.removeprefix(server.ink_prefix).removesuffix(server.ink_suffix))
                    by_round[ink.round].receive(link, ink, at - began)
