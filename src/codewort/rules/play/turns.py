"""How a turn begins and ends, and how the game does."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from codewort.rules import time_limit
from codewort.rules.context import Context
from codewort.rules.play.questions import reveal, reward
from codewort.rules.state import Finished, Game, LastAttempt, Outcome, PlayedTurn, Preparing, Turn

# Ten times a long game. It bounds what one room can make the server store.
MAX_TURNS = 1000


def propose_performer(game: Game, team: int, context: Context) -> int | None:
    performed = Counter(played.performer for played in game.history if played.term is not None)
    candidates = context.performers_for(team)
    return min(candidates, key=lambda seat: (seat in context.away, performed[seat]), default=None)


def prepare(game: Game, context: Context) -> Game:
    if len(game.history) >= MAX_TURNS:
        return finish(game)
    game = time_limit.before_turn(game, context)
    if time_limit.is_over(game) or game.computer_is_naming:
        return call_last_attempts(game, [game.turn.team, *game.clockwise_from(game.turn.team)], context)
    return game.enter(Preparing())


def call_last_attempts(game: Game, teams: Sequence[int], context: Context) -> Game:
    """Give each of these teams in turn a last attempt. `attempts.pass_on` has what follows."""
    team, *waiting = [team for team in teams if context.members(team)] or teams[:1]
    turn = game.turn if game.turn.team == team else Turn(team, None)
    return replace(game, turn=replace(turn, attempt=None)).enter(LastAttempt(tuple(waiting)))


def end_turn(game: Game, outcome: Outcome, context: Context, credited: int | None = None) -> Game:
    game = record(game, outcome, credited)
    # A team whose players have all left would hold up every round.
    following = [*game.clockwise_from(game.turn.team), game.turn.team]
    team = next((team for team in following if context.members(team)), following[0])
    game = replace(game, turn=Turn(team, propose_performer(game, team, context)))
    if credited is not None:
        return reward(game, credited, context)
    return prepare(game, context) if game.history[-1].term is None else reveal(game, context)


def teams_that_cracked(game: Game) -> tuple[int, ...]:
    """The teams that have named their word. Only last attempts can make it several."""
    return tuple(sorted(played.team for played in game.history if played.outcome is Outcome.WON))


def finish(game: Game) -> Game:
    """Whoever has named their word wins. Otherwise the teams with most letters found share the lead."""
    if winners := teams_that_cracked(game):
        return game.enter(Finished(winners, cracked=True))
    if game.round is not None or game.turn.attempt is not None:
        game = record(game, Outcome.SKIPPED)
    found = [len(team.sheet.found) for team in game.teams]
    leaders = tuple(index for index, count in enumerate(found) if count == max(found))
    return game.enter(Finished(leaders, cracked=False))


def record(game: Game, outcome: Outcome, credited: int | None = None) -> Game:
    played = PlayedTurn(game.turn.team, game.turn.performer, game.turn.attempt, outcome, credited=credited)
    if (round := game.round) is not None:
        played = replace(
            played,
            round=round.id,
            term=round.term,
            partner=round.partner,
            barred=round.barred,
            seconds=round.seconds,
        )
    return replace(game, history=(*game.history, played))
