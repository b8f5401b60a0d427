"""Reads a room's snapshot that does not have today's shape."""

import msgspec

from codewort.rules.pile import Sighting
from codewort.storage.earlier_formats import first, second
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet


def upgrade_room(body: bytes, cards: CardSet) -> tuple[RoomState, list[Sighting]]:
    """The room, and the terms that it has seen but that its format did not store as seen."""
    fields = msgspec.json.decode(body)
    if fields["game"]:
        fields["game"] = second.upgrade_game(fields["game"]) | {"lang": fields["settings"]["lang"]}
    has_first_pile = not isinstance(fields["pile"], dict)
    if has_first_pile:
        return first.upgrade_room(fields, cards)
    return msgspec.convert(fields, RoomState), []
