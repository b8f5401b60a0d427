"""Any action at all, with fields that make some sense."""

from typing import get_args

import msgspec

from codewort.rules.moves import Move
from codewort.table.actions import RoomAction

ACTIONS = {kind.__struct_config__.tag: kind for kind in get_args(Move | RoomAction)}


def any_action(room, view, chance):
    """Mostly one that is on offer, since the others are all turned down at the same gate."""
    actors = [(None, view.you.offers), *((own.id, own.offers) for own in view.you.seats)]
    seat, offers = chance.choice(actors)
    choices = {offer.type: offer.choices for offer in offers}
    type = chance.choice(list(choices if choices and chance.random() < 0.85 else ACTIONS))
    options = {
        "text": ["Fußball", "Zwieback", "", " ", "ß" * 60],
        "name": [f"N{chance.randrange(30)}", ""],
        "letter": ["E", "Q"],
        "slots": ["FUSS...."],
        "source": [0, 7, "loose", "pencil"],
        "target": [0, 7, "loose", "free"],
        "team": range(-1, 5),
        "teams": [2, 3, 4],
        "setup": ["call", "classroom"],
        "preset": ["classic", "kids"],
        "lang": ["de", "en"],
        "time_limit": [None, 5, 30],
        "computer": [None, "easy", "hard"],
        "rules": [{"free_letters": True, "hourglass": None}],
        "decks": [["de-standard"]],
        "mode": [None, "draw", "explain", "mime"],
        "favourite": [None],
    }
    fields = {
        field.name: chance.choice(
            options.get(field.name, range(room.state.next_id) if field.type is int else [False, True])
        )
        for field in msgspec.structs.fields(ACTIONS[type])
        if field.required or chance.random() < 0.5
    }
    if choices.get(type):
        fields[ACTIONS[type].__struct_fields__[0]] = chance.choice(choices[type])
    return seat, {"type": type, **fields}
