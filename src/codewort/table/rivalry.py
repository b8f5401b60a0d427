"""What the computer remembers of a host across games, and the remarks that follow from it."""

from collections import Counter
from typing import get_args

from msgspec.structs import replace

from codewort.rules.computer.levels import PLAYERS_TEAM, Level
from codewort.rules.computer.occasions import greeting, occasion_of, winner_of
from codewort.rules.computer.remark import Occasion, Remark, WinsAndLosses
from codewort.rules.state import Asking, Choosing, Game, Preparing
from codewort.table.state import RoomState

Counts = Counter[str]
"""How often a host's rooms have had each occasion for a remark, and each result against each level."""


def records_of(counts: Counts) -> dict[Level, WinsAndLosses]:
    return {level: _record_against(level, counts) for level in get_args(Level)}


def with_remark(before: RoomState, after: RoomState, counts: Counts) -> tuple[RoomState, Counts]:
    """The changed room with what the computer says to the change, and what that adds to the counts."""
    game = after.game
    if game is None or game.computer is None:
        return after, Counter()
    level = game.computer.level
    occasion: Occasion | None
    if before.game is None or before.era != after.era:
        occasion = "new_game"
    elif isinstance(before.game.phase, Choosing) and isinstance(game.phase, Preparing):
        # A phone shows no stage while the word is chosen, so the record waits for the first turn.
        occasion = greeting(_record_against(level, counts))
    else:
        occasion = occasion_of(before.game, game)
        if occasion is None and _is_same_scene(before.game, game):
            return after, Counter()

    added: Counts = Counter()
    remark = None
    if occasion is not None:
        added[occasion] += 1
        # A finished game has only one occasion, its end, so its result is counted once.
        if (winner := winner_of(game)) is not None:
            added[_result_name(level, won=winner == PLAYERS_TEAM)] += 1
        remark = Remark(occasion, counts[occasion], _record_against(level, counts + added))
    return replace(after, game=replace(game, computer=replace(game.computer, remark=remark))), added


def _is_same_scene(before: Game, game: Game) -> bool:
    """The picking of letters leads into the reveal, and a remark lasts through both."""
    return type(game.phase) is type(before.phase) or isinstance(before.phase, Asking)


def _record_against(level: Level, counts: Counts) -> WinsAndLosses:
    return WinsAndLosses(counts[_result_name(level, won=True)], counts[_result_name(level, won=False)])


def _result_name(level: Level, *, won: bool) -> str:
    return f"{'won' if won else 'lost'} against {level}"
