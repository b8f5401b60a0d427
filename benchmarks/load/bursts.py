"""A few seconds of drawing in many rooms at once, measured."""

import gc
import time
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from load.network import now
from load.pens import Sketch, check_arrivals
from load.server import Server

DRAIN_SECONDS = 3.0


class _Reading(NamedTuple):
    at: float
    server_cpu: float
    generator_cpu: float


@dataclass
class Usage:
    """The sum of any number of bursts."""

    seconds: float = 0.0
    server_cpu: float = 0.0
    generator_cpu: float = 0.0
    points: int = 0
    """The points that were delivered while CPU was counted. Delays and losses include the lead-in too."""
    lost: int = 0
    delays: list[float] = field(default_factory=list)

    @property
    def cpu_per_point(self) -> float:
        return self.server_cpu / self.points

    @property
    def server_load(self) -> float:
        return self.server_cpu / self.seconds

    @property
    def generator_load(self) -> float:
        return self.generator_cpu / self.seconds

    def delay_ms(self, quantile: float) -> float:
        self.delays.sort()
        return 1000 * self.delays[int(quantile * len(self.delays))] if self.delays else float("inf")


def burst(server: Server, rooms: int, batch_ms: float, lead_in: float, seconds: float, usage: Usage) -> Usage:
    """Draw in the first `rooms` rooms, count CPU for `seconds` after the lead-in, and add it to `usage`."""
    network = server.network
    used = server.rooms[:rooms]
    sketches = [Sketch(server, room, lead_in + seconds, batch_ms) for room in used]
    plan = [(*due, room.pen) for room, sketch in zip(used, sketches, strict=True) for due in sketch.frames()]
    plan.sort(key=itemgetter(0))

    def send(since: float, until: float) -> _Reading:
        for due, data, pen in plan:
            if since <= due < until:
                network.run_until(began + due)
                pen.send(data)
        return _Reading(now() - began, server.cpu_seconds(), time.process_time())

    # A garbage collection in this process would be measured as a delay of the server.
    gc.disable()
    network.poll()
    began = now()
    before = send(0, lead_in)
    after = send(lead_in, lead_in + seconds)
    send(lead_in + seconds, float("inf"))
    give_up = now() + DRAIN_SECONDS
    while not all(sketch.complete for sketch in sketches) and now() < give_up:
        network.run_until(now() + 0.05)
        check_arrivals(server, sketches, began)
    gc.enable()

    usage.seconds += after.at - before.at
    usage.server_cpu += after.server_cpu - before.server_cpu
    usage.generator_cpu += after.generator_cpu - before.generator_cpu
    for sketch in sketches:
        usage.lost += sketch.lost
        usage.points += sum(before.at <= arrived < after.at for _, arrived in sketch.deliveries)
        usage.delays += [arrived - made for made, arrived in sketch.deliveries]
    return usage
