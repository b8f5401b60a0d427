"""Starts servers for one experiment, and leaves nothing of them behind."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from load.baseline import Baseline
from load.game import Classroom, Codewort
from load.network import Network

S = TypeVar("S", Baseline, Codewort, Classroom)


class Stage(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._network = Network()
        self.callback(self._network.close)

    def start(self, kind: type[S]) -> S:
        folder = self.enter_context(TemporaryDirectory(prefix="codewort-fanout-"))
        server = kind(self._network, Path(folder))
        self.callback(server.close)
        return server
