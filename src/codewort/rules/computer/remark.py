"""What the computer says. The words themselves are the client's."""

from typing import Literal

from msgspec import Struct

Occasion = Literal[
    "no_record",
    "record_for_computer",
    "record_for_players",
    "record_even",
    "new_game",
    "asks_after_miss",
    "asks_after_foul",
    "asks_extra",
    "computer_hits",
    "computer_hits_several",
    "computer_misses",
    "computer_takes_lead",
    "computer_is_close",
    "computer_is_sure",
    "computer_is_unsure",
    "computer_names_wrong",
    "computer_wins",
    "players_hit",
    "players_hit_several",
    "players_miss",
    "players_take_lead",
    "players_are_close",
    "players_are_fast",
    "players_have_streak",
    "players_name_wrong",
    "players_win",
    "undecided",
]


class WinsAndLosses(Struct, frozen=True):
    """The games that a host's players have won and lost against one level."""

    won: int
    lost: int


class Remark(Struct, frozen=True):
    occasion: Occasion
    number: int
    """How often the host has had this occasion before. A client counts through its lines by it, so all
    screens show the same line, and none comes again until all have been said."""
    record: WinsAndLosses
