"""Full rooms in which four teams draw at once, against as many pens in ordinary rooms."""

from typing import NamedTuple

from load.bursts import Usage, burst
from load.drawing import LEAD_IN_SECONDS
from load.game import CLASS_TEAMS, Classroom, Codewort
from load.network import now
from load.stage import Stage

BURST_SECONDS = 3
ROUNDS = 5
SETTLE_SECONDS = 120


class Classes(NamedTuple):
    rooms: int
    at_once: Usage
    in_turns: Usage


def measure_classes(rooms: int, batch_ms: float) -> Classes:
    pens = rooms * CLASS_TEAMS
    result = Classes(rooms, Usage(), Usage())
    with Stage() as stage:
        turns = [(stage.start(Classroom), result.at_once), (stage.start(Codewort), result.in_turns)]
        for server, _ in turns:
            server.grow(pens)
            server.settle(now() + SETTLE_SECONDS)
        # The two take turns, so that a busy moment on the machine does not fall on one of them.
        for _ in range(ROUNDS):
            for server, usage in turns:
                burst(server, pens, batch_ms, LEAD_IN_SECONDS, BURST_SECONDS, usage)
    return result
