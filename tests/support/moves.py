"""Random play from a view alone."""

from codewort.rules.letters import ALPHABET
from tests.support.table import CODE_WORDS

# Moves that carry a game on are likelier, so that random play gets somewhere.
_CHOICES = {
    "deal_word": ("team", 3),
    "name_performer": ("seat", 1),
    "pick_term": ("index", 20),
    "pick_partner": ("seat", 20),
    "guessed": ("team", 6),
    "accept_guess": ("line", 3),
    "pick_letter": ("letter", 10),
    "award": ("team", 1),
}
_WEIGHTS = {
    **{type: weight for type, (_, weight) in _CHOICES.items()},
    **dict.fromkeys(("start", "choose_word", "roll", "turn_hourglass", "proceed", "resume"), 20),
    **dict.fromkeys(("missed", "guess", "clue", "lock_in_guess"), 4),
    **dict.fromkeys(("attempt", "announce_attempt", "waive_attempt", "foul", "partner_foul", "take_back"), 1),
    **dict.fromkeys(("set_rack", "move_tile", "shuffle_rack", "say", "pause", "skip"), 0.4),
    # No game depends on it.
    "propose_word": 0,
    # These change the seats or the room, or end a game early.
    **dict.fromkeys(("sit", "claim", "admit", "decline", "change_team", "rename", "set_performing"), 0),
    **dict.fromkeys(("remove", "configure", "allow_chat", "shuffle_teams", "lock", "hand_on"), 0),
    **dict.fromkeys(("add_word", "withdraw_word", "strike_word", "hide_text", "hide_drawing"), 0),
    **dict.fromkeys(("take_host", "to_lobby", "end_game", "set_child"), 0),
}


def random_move(views, chance):
    """One of the moves that these views offer, as (index of the view, acting seat, action), or None.

    It leaves the seats alone and never ends a game early. The action is a dict, so that
    `device.send(**action, by=seat)` sends it."""
    offered = [
        (index, seat, offer)
        for index, view in enumerate(views)
        for seat, offers in [(None, view.you.offers), *((own.id, own.offers) for own in view.you.seats)]
        for offer in offers
        if _weight(offer)
    ]
    if not offered:
        return None
    [(index, seat, offer)] = chance.choices(offered, [_weight(offer) for *_, offer in offered])
    return index, seat, {"type": offer.type, **_fields(offer, chance)}


def _weight(offer):
    assert offer.type in _WEIGHTS, f"give {offer.type} a weight in {__name__}, or 0 to leave it out"
    return _WEIGHTS[offer.type]


def _fields(offer, chance):
    match offer.type:
        case "choose_word":
            return {"text": chance.choice(CODE_WORDS), "overrule": True}
        case "attempt":
            return {"text": chance.choice((*CODE_WORDS, "ZITRONEN", "KALENDER"))}
        case "announce_attempt":
            return {"typing": chance.random() < 0.5}
        case "guess" | "clue" | "say" | "lock_in_guess":
            return {"text": f"Nummer {chance.randrange(1000)}"}
        case "move_tile":
            return {"letter": chance.choice(ALPHABET), "source": "pencil", "target": chance.randrange(8)}
        case "set_rack":
            return {"slots": "".join(chance.choices(ALPHABET + "......", k=8))}
    return {_first_field(offer): chance.choice(offer.choices)} if offer.choices else {}


def _first_field(offer):
    # A foul has choices only when all play at once.
    return "team" if offer.type == "foul" else _CHOICES[offer.type][0]
