"""What everyone knows of the lap's twist."""

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode
from codewort.rules.twists.catalogue import PenRule, TwistName
from codewort.rules.twists.clues import words_left


class TwistProgress(Struct, frozen=True):
    team: int
    earlier: tuple[bool, ...]
    """For each term that the performer has behind them in this turn, whether it was guessed."""
    words_left: int | None
    """For a typed explanation, if the twist rations its words."""


class TwistView(Struct, frozen=True):
    name: TwistName
    mode: Mode
    pen: PenRule | None
    terms: int
    progress: list[TwistProgress]
    """For each performance."""


def twist_view(game: s.Game) -> TwistView | None:
    """It shows from before the roll until the last verdict."""
    twist = game.twist
    if twist is None or not isinstance(game.phase, s.Preparing | s.Opening | s.Playing):
        return None
    progress = [
        TwistProgress(
            team=each.team,
            earlier=tuple(played.credited is not None for played in each.earlier),
            words_left=words_left(twist, each.round) if game.typed and each.round else None,
        )
        for each in game.performances
    ]
    return TwistView(twist.name, twist.mode, twist.rules.pen, twist.rules.terms, progress)
