"""Why the server turns a request down."""

from typing import Literal

from codewort.rules.rejection import RuleReason

Reason = Literal[
    RuleReason,
    "malformed",
    "too_large",
    "too_fast",
    "too_late",
    "other_game",
    "not_your_seat",
    "bad_name",
    "name_taken",
    "other_team",
    "room_full",
    "locked",
    "team_too_small",
    "shared_device",
    "no_terms",
    "no_dictionary",
    "unknown_deck",
    "too_many_cards",
    "too_many_lists",
    "drawing_full",
    "out_of_step",
    "not_saved",
    "no_room",
    "room_unreadable",
    "bad_token",
    "bad_origin",
    "too_many_devices",
    "too_many_connections",
    "server_full",
    "busy",
    "server_error",
]


class Refused(Exception):
    """The request changed nothing."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail
