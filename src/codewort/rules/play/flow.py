"""What a game does by itself: it goes on when every team has done its part, or when a timer has run out.

With one performance in a turn, its team is the only one to wait for, so the game goes on at once. With
several, the first team to be ready starts a short wait, after which the game goes on without the slow ones.
"""

from msgspec.structs import replace

from codewort.rules.context import Context
from codewort.rules.play import attempts, questions, rounds, turns
from codewort.rules.play.roles import performers_for, propose_performer
from codewort.rules.play.rolling import roll
from codewort.rules.state import (
    Asking,
    Done,
    DrumRoll,
    Finished,
    Game,
    LastAttempt,
    Opening,
    Outcome,
    Partnering,
    Performance,
    Performing,
    Playing,
    Preparing,
    Ready,
    Reveal,
    Stealing,
)
from codewort.rules.timekeeping import keep_time
from codewort.rules.timer import Timer

SECONDS_TO_ROLL = 25.0
SECONDS_TO_TYPE = 60.0
"""The wait for the roll or for the last attempts, if somebody is typing one."""
SECONDS_TO_GET_READY = 20.0
SECONDS_TO_JUDGE = 15.0


def carry_on(game: Game, context: Context) -> Game:
    """Take all steps that are due. With none, the very same game comes back."""
    game = keep_time(game, context.now)
    while (changed := _take_next_step(game, context)) is not game:
        game = keep_time(changed, context.now)
    return game


def stop_waiting(game: Game, context: Context) -> Game:
    """The host's skip: go on without whatever the game is waiting for."""
    match game.phase:
        case Preparing() | LastAttempt() if game.at_once:
            return _close_attempts(game, context)
        case LastAttempt():
            return attempts.pass_on(game, context)
        case Asking() if game.at_once:
            return questions.ask_by_chance(game, game.phase, context)
        case Asking():
            return questions.reveal(game, context)
    return turns.end_turn(_settle_verdicts(game, context), context)


def end_game(game: Game, context: Context) -> Game:
    """Verdicts that have been given and attempts that have been handed in still count."""
    if attempts.has_attempts_to_judge(game):
        return attempts.judge_sealed(game, last=True)
    game = _settle_verdicts(game, context)
    if any(isinstance(each.step, Done) or each.earlier for each in game.performances):
        game = turns.end_turn(game, context)
    return turns.finish(game)


def _take_next_step(game: Game, context: Context) -> Game:
    for performance in game.performances:
        if (changed := _follow_players(game, performance, context)) is not game:
            return changed
    # A pause stops the timers, but the host's moves and a performer's leaving still end a turn.
    if isinstance(game.phase, Playing) and _is_turn_over(game):
        return turns.end_turn(game, context)
    if game.paused:
        return game
    time_has_come = game.timer is not None and game.timer.ran_out
    match game.phase:
        case Preparing() | LastAttempt():
            return _before_the_roll(game, context)
        case Opening(last) if time_has_come:
            game = attempts.judge_sealed(game, last=last)
            return game if isinstance(game.phase, Finished) else roll(game, context)
        case Playing(hourglass=None):
            return _before_the_hourglass(game, game.phase, context)
        case Playing():
            return _while_performing(game, context)
        case Asking() if time_has_come:
            return questions.ask_by_chance(game, game.phase, context)
        case Reveal() if time_has_come:
            return turns.prepare(game, context)
    return game


def _follow_players(game: Game, performance: Performance, context: Context) -> Game:
    """Players can come, leave or opt out of performing at any time."""
    team = performance.team
    match performance.step:
        case None if not isinstance(game.phase, Finished):
            if performance.performer in (performers_for(game, team, context) or [None]):
                return game
            return game.with_performance(
                replace(performance, performer=propose_performer(game, team, context))
            )
        case None | DrumRoll() | Done():
            return game
        case _ if context.team_of(performance.performer) is None:
            return turns.conclude(game, performance, Outcome.SKIPPED)
        case Partnering() if not context.partners_for(team, performance.performer):
            return rounds.pick_partner(game, performance, None)
    return game


def _before_the_roll(game: Game, context: Context) -> Game:
    if not any(performance.waiting for performance in game.performances):
        return game
    is_typing = game.at_once and bool(attempts.typists(game, context))
    if not (is_typing or _is_anyone_awaited(game, context)):
        return _close_attempts(game, context)
    if game.timer is None:
        seconds = SECONDS_TO_TYPE if isinstance(game.phase, LastAttempt) else SECONDS_TO_ROLL
        return replace(game, timer=Timer(seconds, context.now))
    if not game.timer.ran_out:
        return game
    if is_typing and game.timer.limit != SECONDS_TO_TYPE:
        return replace(game, timer=replace(game.timer, limit=SECONDS_TO_TYPE))
    return _close_attempts(game, context)


def _close_attempts(game: Game, context: Context) -> Game:
    if attempts.has_attempts_to_judge(game):
        return attempts.open_sealed(game, context.now)
    return turns.finish(game) if isinstance(game.phase, LastAttempt) else roll(game, context)


def _before_the_hourglass(game: Game, phase: Playing, context: Context) -> Game:
    if not any(performance.waiting for performance in game.performances):
        # The performer who began a wait may have left since.
        return game if game.timer is None else replace(game, timer=None)
    if _is_anyone_awaited(game, context):
        if game.timer is None:
            return replace(game, timer=Timer(SECONDS_TO_GET_READY, context.now))
        if not game.timer.ran_out:
            return game
    performers = [each.performer for each in game.performances] + [round.partner for round in game.rounds]
    with_child = any(map(context.is_child, performers))
    seconds = game.rules.childrens_hourglass if with_child else game.rules.hourglass
    return _start_those_ready(
        replace(game, phase=replace(phase, hourglass=Timer(seconds, context.now)), timer=None)
    )


def _while_performing(game: Game, context: Context) -> Game:
    for performance in game.performances:
        if isinstance(performance.step, DrumRoll) and performance.step.timer.ran_out:
            return rounds.settle(game, performance, context)
    overdue = [each for each in game.performances if game.is_time_up(each)]
    if not overdue:
        return _start_those_ready(game)
    # In a game that is taken in turns, a timer ends the guessing but never the judging.
    if not game.at_once:
        return game
    if game.timer is None:
        return replace(game, timer=Timer(SECONDS_TO_JUDGE, context.now))
    return turns.conclude(game, overdue[0], Outcome.MISSED) if game.timer.ran_out else game


def _start_those_ready(game: Game) -> Game:
    """A performer who picks a term late has only what is left of the hourglass."""
    for performance in game.performances:
        if isinstance(performance.step, Ready):
            game = game.take_step(performance, Performing(performance.step.round))
    return game


def _is_turn_over(game: Game) -> bool:
    """Once those who have started are done, nobody waits for a performer who is still picking."""
    steps = [performance.step for performance in game.performances]
    if game.hourglass is None:
        return all(isinstance(step, Done) for step in steps)
    return not any(isinstance(step, Ready | Performing | Stealing | DrumRoll) for step in steps)


def _is_anyone_awaited(game: Game, context: Context) -> bool:
    return any(_is_awaited(game, performance, context) for performance in game.performances)


def _is_awaited(game: Game, performance: Performance, context: Context) -> bool:
    if performance.waiting or isinstance(performance.step, Done):
        return False
    if isinstance(game.phase, Playing):
        return performance.performer not in context.away
    # Before the roll, anyone in the team may want to make an attempt or to name another performer.
    members = context.members(performance.team)
    sits_out = isinstance(game.phase, Preparing) and performance.performer is None
    return not sits_out and any(member.seat not in context.away for member in members)


def _settle_verdicts(game: Game, context: Context) -> Game:
    for performance in game.performances:
        if isinstance(performance.step, DrumRoll):
            game = rounds.settle(game, performance, context, goes_on=False)
    return game
