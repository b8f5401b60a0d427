"""What a room's pure logic needs to know beside the stored state."""

from random import Random

from msgspec import Struct

from codewort.decks.builtin import builtin_names
from codewort.rules.computer.levels import Studying
from codewort.rules.context import Context, Lookup
from codewort.rules.pile import Seen
from codewort.table.state import RoomState
from codewort.table.terms import guest_words
from codewort.table.terms.card_set import CardSet
from codewort.table.terms.children import childrens_stock
from codewort.table.terms.dealt_words import words_to_deal


class RoomContext(Struct, frozen=True):
    now: float
    chance: Random
    cards: CardSet
    present: frozenset[int]
    """The devices that are connected."""
    host: int
    """The device that has the host's controls: the host, or a stand-in."""
    lookup: Lookup = Lookup()
    study: Studying | None = None
    seen: Seen = {}

    def for_game(self, state: RoomState) -> Context:
        return Context(
            now=self.now,
            chance=self.chance,
            players=[seat.player for seat in state.seats],
            stock=self.cards.in_play(state.settings.mime).stock,
            words_to_deal=lambda team: words_to_deal(state, self.cards, self.seen, [team]),
            lookup=self.lookup,
            away=frozenset(seat.id for seat in state.seats if seat.device not in self.present),
            study=self.study,
            childrens_stock=childrens_stock(state),
            plays_own_list=any(key not in builtin_names() for key in state.decks),
            seen=self.seen,
            guest_words=guest_words.to_play(state),
        )
