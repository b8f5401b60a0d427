"""The experiment behind the first four figures: the same pens on Codewort and on the baseline."""

from typing import NamedTuple

from load.baseline import Baseline
from load.bursts import Usage, burst
from load.capacity import Capacity, find_capacity
from load.game import Codewort
from load.network import now
from load.stage import Stage

# The lead-in lasts one interval of the server's checkpoints, so that the first measured checkpoint has a full
# load of ink to save.
LEAD_IN_SECONDS = 0.5


class Schedule(NamedTuple):
    step_seconds: float
    burst_seconds: float
    rounds: int
    searched_by: float
    """This and the next two are seconds from the start. A slow machine gets fewer rooms or rounds."""
    seated_by: float
    done_by: float


QUICK = Schedule(step_seconds=0.7, burst_seconds=1, rounds=4, searched_by=12, seated_by=20, done_by=34)
FULL = Schedule(step_seconds=2, burst_seconds=3, rounds=5, searched_by=60, seated_by=120, done_by=300)


class Drawing(NamedTuple):
    capacity: Capacity
    ours: Usage
    each_point: Usage
    same_messages: Usage


def measure_drawing(schedule: Schedule, batch_ms: float, started: float, rooms: int | None) -> Drawing:
    with Stage() as stage:
        ours = stage.start(Codewort)
        baseline = stage.start(Baseline)
        ours.grow(1)
        # This waits for the dictionary's index, if that has yet to be built.
        ours.check_word()
        if rooms is None:
            capacity = find_capacity(baseline, schedule.step_seconds, started + schedule.searched_by)
        else:
            capacity = Capacity(rooms, "--rooms")
            baseline.grow(rooms)
            burst(baseline, rooms, 0, 0, schedule.step_seconds, Usage())
        ours.grow(capacity.rooms, started + schedule.seated_by)
        ours.settle(started + schedule.seated_by + 4)
        if len(ours.rooms) < capacity.rooms:
            capacity = Capacity(len(ours.rooms), f"the time to start {capacity.rooms} games")

        result = Drawing(capacity, Usage(), Usage(), Usage())
        # The three take turns, so that a busy moment on the machine does not fall on one of them.
        turns = [
            (ours, batch_ms, result.ours),
            (baseline, batch_ms, result.same_messages),
            (baseline, 0, result.each_point),
        ]
        for _ in range(schedule.rounds):
            began = now()
            for server, batch, usage in turns:
                burst(server, capacity.rooms, batch, LEAD_IN_SECONDS, schedule.burst_seconds, usage)
            if now() + (now() - began) > started + schedule.done_by:
                break
        return result
