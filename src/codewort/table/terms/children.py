"""Which cards suit the children in a room."""

from functools import cache

from codewort.decks.builtin import builtin_deck, builtin_names, is_for_learners
from codewort.rules.cards import Stock
from codewort.table.state import RoomState
from codewort.words.languages import language


def childrens_stock(state: RoomState) -> Stock | None:
    """The cards for a child's turn. None if there is no child or no deck for children, or if the room's own
    cards suit children."""
    if not any(seat.child for seat in state.seats) or decks_suit_children(state):
        return None
    deck = language(state.settings.lang).kids_deck
    return _stock_of(deck) if deck else None


@cache
def _stock_of(deck: str) -> Stock:
    return Stock(builtin_deck(deck).cards)


def decks_suit_children(state: RoomState) -> bool:
    """Whether children can play the room's decks.

    We cannot judge a host's own list. It is taken to suit children if the built-in decks beside it are all
    for children or for learners, or if there is no built-in deck and the children's preset is on."""
    builtin = [key for key in state.decks if key in builtin_names()]
    if not builtin:
        return state.settings.preset == "kids"
    kids_deck = language(state.settings.lang).kids_deck
    return all(key == kids_deck or is_for_learners(key) for key in builtin)
