"""Which cards suit the children in a room."""

from functools import cache

from codewort.decks.builtin import builtin_deck, builtin_names
from codewort.rules.cards import Stock
from codewort.table.state import RoomState
from codewort.words.languages import language


def childrens_stock(state: RoomState) -> Stock | None:
    """The cards for a child's turn. None if nobody needs others than the room's own."""
    if not any(seat.child for seat in state.seats) or decks_suit_children(state):
        return None
    return _stock_of(language(state.settings.lang).kids_deck)


@cache
def _stock_of(deck: str) -> Stock:
    return Stock(builtin_deck(deck).cards)


def decks_suit_children(state: RoomState) -> bool:
    """A host's own list counts as fit for children beside their deck, or alone under their preset."""
    builtin = [key for key in state.decks if key in builtin_names()]
    if not builtin:
        return state.settings.preset == "kids"
    return builtin == [language(state.settings.lang).kids_deck]
