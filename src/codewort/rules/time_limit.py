"""A game with a time limit: its clock, and when the last lap is called.

A lap is one turn of each team, from the team that began. Players know it as a round.
When all teams play at once, every turn is a whole lap.
"""

from msgspec.structs import replace

from codewort.rules.context import Context
from codewort.rules.state import Asking, Finished, Game, Reveal, TimeLimit
from codewort.rules.timer import Timer

MIN_MINUTES = 5
MAX_MINUTES = 240

LAST_ATTEMPT_SECONDS = 30.0
# A lap is the last unless this share of another would fit after it. It is over a half, since it is better
# to end early than late. docs/pace.md has the games that this gives.
SHARE_TO_FIT = 0.7
# Teams that have played should know that it was their last turn, so it takes more to call a lap under way.
SHARE_TO_FIT_UNDER_WAY = 0.3
# Everyone expects the end by then, so a call is withdrawn only for a whole lap.
SHARE_TO_WITHDRAW = 1.0


def start(minutes: int, now: float) -> TimeLimit:
    return TimeLimit(Timer(60.0 * minutes, now))


def keep_time(game: Game, now: float) -> Game:
    """Run the clock while the game does, and call the lap in which it runs out.

    With nothing to change, the very same game comes back."""
    limit = game.time_limit
    if limit is None:
        return game
    clock = limit.clock.kept(now, should_run=not (game.paused or isinstance(game.phase, Finished)))
    if clock is limit.clock:
        return game
    limit = replace(limit, clock=clock)
    if clock.ran_out and limit.called_in is None:
        turn_is_recorded = isinstance(game.phase, Asking | Reveal)
        limit = replace(limit, called_in=len(game.history) - turn_is_recorded)
    return replace(game, time_limit=limit)


def before_turn(game: Game, context: Context) -> Game:
    """Call the last lap if it is time. Once that lap has been played, end the game or withdraw the call."""
    limit = game.time_limit
    if limit is None or limit.over:
        return game
    turn = len(game.history)
    if turn == 0:
        # The group has shown no pace yet that a call could rest on.
        return replace(game, time_limit=replace(limit, choosing=limit.clock.elapsed(context.now)))
    if limit.called_in is not None and turn > limit.called_in and lap_begins(game):
        if _fits(game, limit, context, SHARE_TO_WITHDRAW):
            limit = replace(limit, called_in=None, withdrawn_in=turn)
        else:
            limit = replace(limit, over=True)
    if limit.called_in is None and not game.computer_is_naming and _is_last_lap(game, limit, context):
        limit = replace(limit, called_in=turn)
    return replace(game, time_limit=limit)


def is_over(game: Game) -> bool:
    return game.time_limit is not None and game.time_limit.over


def seconds_left(limit: TimeLimit, now: float) -> float:
    assert limit.clock.limit is not None
    return limit.clock.limit - limit.clock.elapsed(now)


def _is_last_lap(game: Game, limit: TimeLimit, context: Context) -> bool:
    if lap_begins(game):
        return not _fits(game, limit, context, 1 + SHARE_TO_FIT)
    teams = {player.team for player in context.players}
    still_to_play = [team for team in teams if _place(game, team) >= _place(game, game.turn.team)]
    rest_of_lap = len(still_to_play) / max(len(teams), 1)
    return not _fits(game, limit, context, rest_of_lap + SHARE_TO_FIT_UNDER_WAY)


def _fits(game: Game, limit: TimeLimit, context: Context, laps: float) -> bool:
    """Whether there is time for so many laps at the group's pace so far, and then for the last attempts."""
    turns_per_lap = 1 if game.at_once else len({player.team for player in context.players})
    seconds_per_turn = (limit.clock.elapsed(context.now) - limit.choosing) / game.turns_played
    return seconds_left(limit, context.now) > turns_per_lap * (laps * seconds_per_turn + LAST_ATTEMPT_SECONDS)


def lap_begins(game: Game) -> bool:
    return game.at_once or _place(game, game.turn.team) <= _place(game, game.history[-1].team)


def _place(game: Game, team: int) -> int:
    """0 for the team that began, 1 for the next, and so on."""
    return (team - game.history[0].team) % len(game.teams)
