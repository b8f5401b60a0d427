"""Why the engine turns a move down."""

from typing import Literal

from codewort.rules.letters import Cause

RuleReason = Literal[
    Cause,
    "not_allowed",
    "bad_choice",
    "unknown_word",
    "inflected_word",
    "gives_term_away",
    "doubtful_clue",
    "against_twist",
    "empty_text",
]


class Rejected(Exception):
    """The move changed nothing. The detail is for the one who made it and tells them no secret."""

    def __init__(self, reason: RuleReason, detail: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail
