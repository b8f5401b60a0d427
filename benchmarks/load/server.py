"""A server under test: its process, what that consumes, and its rooms."""

import re
import subprocess
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from load.network import PATIENCE_SECONDS, Failure, Link, Network, now

DEVICES = 8


@dataclass
class Room:
    links: list[Link]
    """The pen and its viewers. In a game that is taken in turns, the first is the host's."""
    pen: Link
    round: int
    seat: int
    messages_drawn: int = 0
    points_drawn: int = 0


class Server(ABC):
    ink_prefix: bytes
    """What stands before and after the JSON of an `Ink` on the wire."""
    ink_suffix: bytes

    def __init__(self, network: Network, command: list[str], log: Path) -> None:
        self.network = network
        self._log = log
        self.rooms: list[Room] = []
        self.port = 0
        with log.open("wb") as file:
            self.process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        self._family: list[psutil.Process] = [self.process]

    @abstractmethod
    def open_room(self) -> Room:
        """A new room, with all devices connected and one of them ready to draw."""

    def grow(self, rooms: int, deadline: float = float("inf")) -> None:
        """Open rooms until there are that many or time is up, but at least one."""
        self.await_port()
        while len(self.rooms) < rooms and (now() < deadline or not self.rooms):
            self.rooms.append(self.open_room())
        self._find_family()

    def settle(self, deadline: float) -> None:
        """Wait until the worker processes, such as one that builds the dictionary's index, are done."""
        before = None
        while now() < deadline and (used := _cpu_seconds(self._find_family()[1:])) != before:
            before = used
            self.network.run_until(now() + 0.3)

    def cpu_seconds(self) -> float:
        """User and system time of all threads and worker processes, also of those that have ended."""
        return _cpu_seconds(self._family)

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self._find_family())

    def close(self) -> None:
        if not self.process.is_running():
            return
        self.process.terminate()
        try:
            self.process.wait(3)
        except psutil.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def await_port(self) -> None:
        end = now() + PATIENCE_SECONDS
        while not self.port:
            log = self._log.read_text(errors="replace")
            if found := re.search(r"ready at http://127\.0\.0\.1:(\d+)\s", log, re.IGNORECASE):
                self.port = int(found[1])
            elif self.process.poll() is not None or now() > end:
                raise Failure(f"A server did not start:\n{log}")
            else:
                self.network.run_until(now() + 0.02)

    def _find_family(self) -> list[psutil.Process]:
        """This reads all of the machine's processes, and so is too slow to do during a burst."""
        self._family = [self.process, *self.process.children(recursive=True)]
        return self._family


def _cpu_seconds(processes: list[psutil.Process]) -> float:
    seconds = 0.0
    for process in processes:
        # If a process has just ended, its CPU time is now counted in its parent's.
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds
