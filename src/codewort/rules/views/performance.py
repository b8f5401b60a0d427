"""What everyone knows of a performance that is under way."""

from typing import Literal

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode
from codewort.rules.play.attempts import is_sealed
from codewort.rules.play.modes import has_free_choice, mode_of
from codewort.rules.play.roles import guessing_teams
from codewort.rules.timer import Timer

StepName = Literal["picking", "partnering", "ready", "performing", "stealing", "drum_roll", "watching"]
"""A team is `watching` once its own performance is over, while other teams still play."""


class TimerView(Struct, frozen=True):
    limit: float
    left: float
    running: bool


class LineView(Struct, frozen=True):
    id: int
    seat: int
    team: int
    kind: Literal["guess", "nod", "clue"]
    text: str


class VerdictView(Struct, frozen=True):
    kind: Literal["guessed", "missed", "foul"]
    team: int | None
    line: int | None


class RoundView(Struct, frozen=True):
    id: int
    open: bool
    partner: int | None
    barred: int | None
    lines: tuple[LineView, ...]
    guessing: list[int]
    time_up: bool
    verdict: VerdictView | None
    answer: int | None
    """The line that a stealing team has typed, while the performer decides on it."""


class PerformanceView(Struct, frozen=True):
    team: int
    performer: int | None
    step: StepName | None
    mode: Mode | None
    free_choice: bool
    waiting: bool
    """It has done its part, and waits for the other teams."""
    sealed: bool
    """It has handed in an attempt."""
    attempt: str | None
    """Only once the attempts have been opened."""
    right: bool
    round: RoundView | None
    round_id: int | None
    """Unlike `round`, this stays when the performance is over, so that its drawing can stay too."""
    outcome: s.Outcome | None
    seconds: float
    """How long the team took, once it is `watching`."""


def performance_view(game: s.Game, performance: s.Performance) -> PerformanceView:
    step = performance.step
    result = step.result if isinstance(step, s.Done) else None
    round = round_view(game, performance)
    opened = not is_sealed(game) and performance.attempt is not None
    return PerformanceView(
        team=performance.team,
        performer=performance.performer,
        step=step_name(step) if step else None,
        mode=mode_of(game, performance),
        free_choice=has_free_choice(game, performance),
        waiting=performance.waiting,
        sealed=performance.attempt is not None,
        attempt=performance.attempt if opened else None,
        right=isinstance(game.phase, s.Opening) and performance.team in game.phase.right,
        round=round,
        round_id=performance.round_id,
        outcome=result.outcome if result else None,
        seconds=result.seconds if result else 0.0,
    )


def round_view(game: s.Game, performance: s.Performance) -> RoundView | None:
    step = performance.step
    if (round := performance.round) is None:
        return None
    return RoundView(
        id=round.id,
        open=round.term.open,
        partner=round.partner,
        barred=round.barred,
        lines=tuple(LineView(line.id, line.seat, line.team, line.kind, line.text) for line in round.lines),
        guessing=guessing_teams(game, performance),
        time_up=game.is_time_up(performance),
        verdict=_verdict_view(step.verdict) if isinstance(step, s.DrumRoll) else None,
        answer=step.answer if isinstance(step, s.Stealing) else None,
    )


def step_name(step: s.AnyStep) -> StepName:
    return _STEP_NAMES[type(step)]


def timer_view(timer: Timer | None, now: float) -> TimerView | None:
    if timer is None or timer.limit is None:
        return None
    left = round(timer.limit - timer.elapsed(now), 2)
    return TimerView(timer.limit, left, running=timer.running)


def _verdict_view(verdict: s.Verdict) -> VerdictView:
    return VerdictView(verdict.kind, verdict.team, verdict.line)


_STEP_NAMES: dict[type[s.Step], StepName] = {
    s.Picking: "picking",
    s.Partnering: "partnering",
    s.Ready: "ready",
    s.Performing: "performing",
    s.Stealing: "stealing",
    s.DrumRoll: "drum_roll",
    s.Done: "watching",
}
