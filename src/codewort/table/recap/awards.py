"""Which feats of a game get an award: the best of their kind, unless too many share it."""

from collections.abc import Callable, Iterable, Sequence

from codewort.rules.computer.levels import COMPUTER_TEAM
from codewort.rules.state import Finished, Game, PlayedTurn
from codewort.table.recap import feats
from codewort.table.recap.feats import Honour

MOST_AWARDS = 4
PLAYERS_FOR_A_SHARED_AWARD = 6


def honours_of(game: Game) -> list[Honour]:
    assert isinstance(game.phase, Finished)
    is_a_draw = len(game.phase.winners) == len(game.teams)
    winners = [team for team in game.phase.winners if not (game.computer and team == COMPUTER_TEAM)]
    return honours(game.history, [] if is_a_draw else winners)


def honours(turns: Sequence[PlayedTurn], winners: Sequence[int]) -> list[Honour]:
    """Every award that was earned, the most telling first, with one entry for each who holds one."""
    # The rare and dramatic come first, and push out those that almost any game could have.
    contests = [
        _best(feats.comebacks(turns, winners)),
        _best(feats.hunches(turns, winners), lambda feat: -feat.figure),
        _best(feats.good_performers(turns), lambda feat: feat.figure + feat.figure / feat.out_of),
        _best(feats.fast_terms(turns), lambda feat: -feat.figure),
        _best(feats.thieves(turns)),
        _best(feats.firsts(turns)),
        _best(feats.all_rounders(turns)),
        _best(feats.streaks(turns)),
        _best(feats.slow_terms(turns)),
        _best(feats.good_questions(turns)),
    ]
    players = len({turn.performer for turn in turns if turn.term})
    awards = [best for best in contests if best and not _is_too_common(best, players)]
    return [honour for award in awards for honour in award]


def most_telling(earned: Sequence[Honour]) -> list[Honour]:
    """The few awards that are given."""
    kinds = list(dict.fromkeys(honour.kind for honour in earned))
    return [honour for honour in earned if honour.kind in kinds[:MOST_AWARDS]]


def most_holders(players: int) -> int:
    """How many players may share an award before it stops being one."""
    return 2 if players >= PLAYERS_FOR_A_SHARED_AWARD else 1


def _is_too_common(best: Sequence[Honour], players: int) -> bool:
    is_for_teams = best[0].seat is None
    return len(best) > (1 if is_for_teams else most_holders(players))


def _best(
    candidates: Iterable[Honour], merit: Callable[[Honour], float] = lambda feat: feat.figure
) -> list[Honour]:
    """All who tie for the greatest merit. Whoever ties with themselves is named once."""
    ranked = sorted(candidates, key=merit, reverse=True)
    by_holder: dict[tuple[int, int | None], Honour] = {}
    for feat in ranked:
        if merit(feat) == merit(ranked[0]):
            by_holder.setdefault((feat.team, feat.seat), feat)
    return list(by_holder.values())
