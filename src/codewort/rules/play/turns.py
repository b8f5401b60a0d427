"""How a turn begins and ends, and how the game does."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, starmap

from msgspec.structs import replace

from codewort.rules import time_limit
from codewort.rules.context import Context
from codewort.rules.play.questions import reward_turn
from codewort.rules.play.roles import propose_performer
from codewort.rules.state import (
    Done,
    Finished,
    Game,
    LastAttempt,
    Outcome,
    Performance,
    PlayedTurn,
    Preparing,
)
from codewort.rules.twists import laps, lightning

# Ten times a long game. It bounds what one room can make the server store.
MAX_TURNS = 1000


def line_up(game: Game, team: int, context: Context) -> Game:
    """Give the next turn to this team or, when all play at once, to all."""
    teams = range(len(game.teams)) if game.at_once else [team]
    performances = tuple(Performance(each, propose_performer(game, each, context)) for each in teams)
    return replace(game, performances=performances)


def prepare(game: Game, context: Context) -> Game:
    if len(game.history) >= MAX_TURNS:
        return finish(game)
    game = time_limit.before_turn(game, context)
    if not (time_limit.is_over(game) or game.computer_is_naming):
        return laps.before_turn(game, context).enter(Preparing())
    if game.at_once:
        return game.enter(LastAttempt())
    return call_last_attempts(game, [game.turn.team, *game.clockwise_from(game.turn.team)], context)


def call_last_attempts(game: Game, teams: Sequence[int], context: Context) -> Game:
    """Give each of these teams in turn a last attempt. `attempts.pass_on` has what follows."""
    team, *waiting = [team for team in teams if context.members(team)] or teams[:1]
    performer = game.turn.performer if game.turn.team == team else None
    return replace(game, performances=(Performance(team, performer),)).enter(LastAttempt(tuple(waiting)))


def conclude(game: Game, performance: Performance, outcome: Outcome, credited: int | None = None) -> Game:
    return game.take_step(performance, Done(result_of(performance, outcome, credited)))


def end_turn(game: Game, context: Context) -> Game:
    """Whatever performance is not over by now counts as skipped."""
    game = record(game, _with_first_marked(game, _results(game)))
    # A team whose players have all left would hold up every round.
    last = game.history[-1].team
    following = [*game.clockwise_from(last), last]
    game = line_up(game, next((team for team in following if context.members(team)), following[0]), context)
    if any(played.term for played in game.last_turn):
        return reward_turn(game, context)
    return prepare(game, context)


def teams_that_cracked(game: Game) -> tuple[int, ...]:
    return tuple(sorted(played.team for played in game.history if played.outcome is Outcome.WON))


def finish(game: Game) -> Game:
    """Whoever has named their word wins. Otherwise the teams with most letters found share the lead."""
    if cracked := teams_that_cracked(game):
        return _end(game, Finished(_break_tie(game, cracked), cracked=True))
    if any(_has_begun(performance) for performance in game.performances):
        game = record(game, _results(game))
    found = [len(team.sheet.found) for team in game.teams]
    leaders = tuple(index for index, count in enumerate(found) if count == max(found))
    return _end(game, Finished(leaders, cracked=False))


def record(game: Game, results: Sequence[PlayedTurn]) -> Game:
    """Add the results of one turn to the history."""
    entries = (replace(result, same_turn=place > 0) for place, result in enumerate(results))
    return replace(game, history=(*game.history, *entries))


def result_of(performance: Performance, outcome: Outcome, credited: int | None = None) -> PlayedTurn:
    result = PlayedTurn(
        performance.team, performance.performer, performance.attempt, outcome, credited=credited
    )
    if (round := performance.round) is None:
        return result
    return replace(
        result,
        round=round.id,
        term=round.term,
        partner=round.partner,
        barred=round.barred,
        seconds=round.seconds,
    )


def _end(game: Game, phase: Finished) -> Game:
    performances = tuple(replace(performance, step=None) for performance in game.performances)
    return replace(game, performances=performances).enter(phase)


def _has_begun(performance: Performance) -> bool:
    return (
        performance.round is not None or performance.attempt is not None or isinstance(performance.step, Done)
    )


def _results(game: Game) -> list[PlayedTurn]:
    results: list[PlayedTurn] = []
    for each in game.performances:
        last = each.step.result if isinstance(each.step, Done) else result_of(each, Outcome.SKIPPED)
        terms = (*each.earlier, last)
        results += [terms[0], *starmap(_as_encore, pairwise(terms))]
    twist = game.twist.name if game.twist else None
    return [replace(result, twist=twist) if result.term else result for result in results]


def _as_encore(previous: PlayedTurn, result: PlayedTurn) -> PlayedTurn:
    """The team's attempt goes with its first term only. A later term is timed from the verdict before it."""
    seconds = max(0.0, round(result.seconds - previous.seconds, 1))
    return replace(result, attempt=None, encore=True, seconds=seconds)


def _with_first_marked(game: Game, results: list[PlayedTurn]) -> list[PlayedTurn]:
    """Teams that took equally long, to a tenth of a second, are all first."""
    times = [result.seconds for result in results if result.credited is not None]
    if not game.at_once or lightning.is_on(game) or not times:
        return results
    return [replace(each, first=each.credited is not None and each.seconds == min(times)) for each in results]


def _break_tie(game: Game, cracked: tuple[int, ...]) -> tuple[int, ...]:
    """Sealed attempts are often right together. Then the team that has guessed most terms wins.

    In a game that is taken in turns, only last attempts can tie, and those share the win."""
    if not game.at_once:
        return cracked
    guessed = Counter(played.credited for played in game.history)
    most = max(guessed[team] for team in cracked)
    return tuple(team for team in cracked if guessed[team] == most)
