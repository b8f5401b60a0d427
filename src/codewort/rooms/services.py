"""What all rooms of a server share."""

from collections.abc import Sequence
from random import Random

from codewort.clock import Clock
from codewort.decks.deck import Deck
from codewort.rooms.dictionary import Dictionary
from codewort.rooms.limits import Limits
from codewort.rooms.workers import Worker
from codewort.storage.checkpoints import Checkpoints
from codewort.storage.deck_space import DeckSpace
from codewort.storage.drawing_space import DrawingSpace
from codewort.storage.library import DeckLibrary
from codewort.storage.lists import HostLists
from codewort.storage.seen import SeenByOwners
from codewort.storage.store import Store
from codewort.tasks import Tasks


class Services:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        chance: Random,
        file_worker: Worker,
        limits: Limits,
        decks: Sequence[Deck] = (),
    ) -> None:
        self.store = store
        self.clock = clock
        self.chance = chance
        self.file_worker = file_worker
        self.limits = limits
        self.dictionary = Dictionary()
        self.tasks = Tasks()
        deck_space = DeckSpace(clock, limits.deck_bytes, limits.address_deck_bytes)
        self.library = DeckLibrary(store, clock, deck_space, decks)
        self.lists = HostLists(store, clock, deck_space)
        self.seen = SeenByOwners(store, clock)
        drawing_space = DrawingSpace(limits.room_ink_bytes, limits.server_ink_bytes)
        self.checkpoints = Checkpoints(store, clock, self.tasks, drawing_space)

    async def close(self) -> None:
        self.file_worker.close()
        await self.dictionary.close()
        await self.tasks.finish()
        await self.checkpoints.write()
        self.checkpoints.stop()
        self.store.close()
