"""The experiments on one server as a whole: its very first start, then a restart that fills with games."""

from typing import NamedTuple

from load.bursts import Usage, burst
from load.drawing import LEAD_IN_SECONDS
from load.game import Codewort
from load.network import now
from load.stage import Stage

BURST_SECONDS = 3
BURSTS = 3


class Start(NamedTuple):
    cpu: float
    """The CPU time until the server is ready."""
    first_word_cpu: float
    """The CPU time from then until a code word has been looked up."""
    first_word_seconds: float
    resident_bytes: int


class Footprint(NamedTuple):
    rooms: int
    first_start: Start
    restart: Start
    resident_bytes: int
    drawing: Usage


def measure_footprint(rooms: int, batch_ms: float) -> Footprint:
    """The cache must be empty."""
    with Stage() as stage:
        first_start = _measure_start(stage.start(Codewort))
    with Stage() as stage:
        server = stage.start(Codewort)
        restart = _measure_start(server)
        server.grow(rooms)
        resident_bytes = server.resident_bytes()
        drawing = Usage()
        for _ in range(BURSTS):
            burst(server, rooms, batch_ms, LEAD_IN_SECONDS, BURST_SECONDS, drawing)
    return Footprint(rooms, first_start, restart, resident_bytes, drawing)


def _measure_start(server: Codewort) -> Start:
    server.await_port()
    ready = now()
    cpu = server.cpu_seconds()
    server.check_word()
    seconds = now() - ready
    server.settle(now() + 30)
    return Start(cpu, server.cpu_seconds() - cpu, seconds, server.resident_bytes())
