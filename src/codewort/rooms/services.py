"""What all rooms share. The parts that need a process, a thread or a file are handed in."""

from collections.abc import Callable, Sequence
from random import Random
from typing import ParamSpec, Protocol, TypeVar

from codewort.clock import Clock
from codewort.decks.deck import Deck
from codewort.rooms.limits import Limits
from codewort.rules.cards import Lang
from codewort.storage.checkpoints import Checkpoints
from codewort.storage.deck_space import DeckSpace
from codewort.storage.drawing_space import DrawingSpace
from codewort.storage.library import DeckLibrary
from codewort.storage.lists import HostLists
from codewort.storage.rivalries import Rivalries
from codewort.storage.seen import SeenByOwners
from codewort.storage.store import Store
from codewort.tasks import Tasks

P = ParamSpec("P")
T = TypeVar("T")


class FileWorker(Protocol):
    """Does slow work on lists and files, so that no room has to wait for it."""

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """What the function returns or raises. Raises `Refused` if it could not be run to its end."""

    def close(self) -> None: ...


class Dictionary(Protocol):
    """Runs the functions of `codewort.words`, and sees to it that they find their index."""

    async def ask(self, lang: Lang, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """What the function returns. Raises `Refused` if the language's index cannot be had."""

    def prepare(self, lang: Lang) -> None:
        """A room in this language is likely to ask soon."""

    async def close(self) -> None: ...


class Services:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        chance: Random,
        file_worker: FileWorker,
        dictionary: Dictionary,
        limits: Limits,
        decks: Sequence[Deck] = (),
    ) -> None:
        self.store = store
        self.clock = clock
        self.chance = chance
        self.file_worker = file_worker
        self.limits = limits
        self.dictionary = dictionary
        self.tasks = Tasks()
        deck_space = DeckSpace(clock, limits.deck_bytes, limits.address_deck_bytes)
        self.library = DeckLibrary(store, clock, deck_space, decks)
        self.lists = HostLists(store, clock, deck_space)
        self.seen = SeenByOwners(store, clock)
        self.rivalries = Rivalries(store)
        drawing_space = DrawingSpace(limits.room_ink_bytes, limits.server_ink_bytes)
        self.checkpoints = Checkpoints(store, clock, self.tasks, drawing_space)

    async def close(self) -> None:
        self.file_worker.close()
        await self.dictionary.close()
        self.checkpoints.stop()
        await self.tasks.finish()
        await self.checkpoints.write()
        self.store.close()
