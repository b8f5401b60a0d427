"""Which of a game's timers run. That follows from its state, so no move has to start or stop one."""

from msgspec.structs import replace

from codewort.rules import time_limit
from codewort.rules.state import DrumRoll, Game, Performance, Performing, Playing, Stealing
from codewort.rules.timer import Timer


def running_timers(game: Game) -> list[Timer]:
    steps = (performance.step for performance in game.performances)
    timers = [step.timer for step in steps if isinstance(step, Stealing | DrumRoll)]
    others = (game.timer, game.hourglass, game.time_limit.clock if game.time_limit else None)
    return [timer for timer in (*timers, *others) if timer and timer.running]


def next_deadline(game: Game) -> float | None:
    return min((timer.deadline for timer in running_timers(game) if timer.deadline is not None), default=None)


def keep_time(game: Game, now: float) -> Game:
    """Bring all timers in line with the state. With nothing to change, the very same game comes back."""
    playing = not game.paused
    phase = game.phase
    if isinstance(phase, Playing) and phase.hourglass:
        anyone_performs = any(isinstance(each.step, Performing) for each in game.performances)
        phase = replace(phase, hourglass=phase.hourglass.kept(now, should_run=playing and anyone_performs))
    timer = game.timer and game.timer.kept(now, should_run=playing)
    performances = tuple(_keep_own_time(each, now, playing) for each in game.performances)
    if (phase, timer, performances) != (game.phase, game.timer, game.performances):
        game = replace(game, phase=phase, timer=timer, performances=performances)
    return time_limit.keep_time(game, now)


def _keep_own_time(performance: Performance, now: float, playing: bool) -> Performance:
    step = performance.step
    if not isinstance(step, Stealing | DrumRoll):
        return performance
    answered = isinstance(step, Stealing) and step.answer is not None
    timer = step.timer.kept(now, should_run=playing and not answered)
    return replace(performance, step=replace(step, timer=timer))
