"""The game as a whole, as a team or the table screen sees it."""

from typing import Literal

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode
from codewort.rules.computer.view import ComputerView, computer_view
from codewort.rules.play.modes import has_free_choice, mode_of, mode_of_all
from codewort.rules.play.turns import teams_that_cracked
from codewort.rules.sheet import Sheet
from codewort.rules.time_limit import seconds_left
from codewort.rules.timer import Timer
from codewort.rules.twists.view import TwistView, twist_view
from codewort.rules.views.performance import (
    PerformanceView,
    RoundView,
    StepName,
    TimerView,
    performance_view,
    round_view,
    step_name,
    timer_view,
)
from codewort.rules.views.played import PlayedTurnView, played_turn_view

PhaseName = Literal[
    "choosing", "preparing", "last_attempt", "opening", StepName, "asking", "reveal", "finished"
]


class AnswerView(Struct, frozen=True):
    letter: str
    count: int


class SheetView(Struct, frozen=True):
    answers: tuple[AnswerView, ...]
    pattern: str
    attempts: tuple[str, ...]


class TeamView(Struct, frozen=True):
    target: int
    has_word: bool
    sheet: SheetView
    found: str
    code_word: str | None
    """Only once the game is over."""


class TurnView(Struct, frozen=True):
    team: int
    performer: int | None
    attempt: str | None


class TimeLimitView(Struct, frozen=True):
    left: float
    running: bool
    last_round: bool
    over: bool
    cracked_by: tuple[int, ...]
    """The teams whose last attempt was right, while the others still make theirs."""
    waiting: tuple[int, ...]
    """The teams whose last attempt comes after the one under way."""
    one_more_round: bool


class AtOnceView(Struct, frozen=True):
    performances: list[PerformanceView]
    hourglass: TimerView | None
    wait: TimerView | None
    """When this runs out, the game goes on without the teams that have not done their part."""
    asking: tuple[int, ...]
    """The teams that still have to pick a letter."""


class GameView(Struct, frozen=True):
    """What everyone knows. When all teams play at once, the fields that tell of one performance tell of the
    viewer's own team's, and `at_once` tells of all."""

    phase: PhaseName
    moment: int
    """It changes when the game moves on for the viewer's team, and so not with a step of another team."""
    paused: Literal["host", "restart"] | None
    timer: TimerView | None
    teams: list[TeamView]
    faces: tuple[Mode, ...]
    pile: int
    played: int
    turn: TurnView
    mode: Mode | None
    free_choice: bool
    """The performer is picking, and will also choose the mode."""
    round: RoundView | None
    asking: int | None
    last: PlayedTurnView | None
    winners: tuple[int, ...]
    cracked: bool
    computer: ComputerView | None
    time_limit: TimeLimitView | None
    last_turn: tuple[PlayedTurnView, ...]
    at_once: AtOnceView | None
    twist: TwistView | None


def game_view(game: s.Game, now: float, team: int | None = None) -> GameView:
    """`team` is the viewer's. It only matters when all play at once."""
    phase = game.phase
    followed = _followed_by(game, team)
    last_turn = tuple(map(played_turn_view, game.last_turn))
    own_last = [played for played in last_turn if played.team == team]
    asking = _asking_teams(game)
    return GameView(
        phase=_phase_name(game, followed),
        moment=game.moment if team is None else game.earliest_moments[team],
        paused=game.paused,
        timer=timer_view(_timer_shown(game, followed), now),
        teams=[_team_view(game, index) for index in range(len(game.teams))],
        faces=game.faces,
        pile=game.pile.left,
        played=game.turns_played,
        turn=TurnView(followed.team, followed.performer, followed.attempt)
        if followed
        else TurnView(0, None, None),
        mode=mode_of(game, followed) if followed else mode_of_all(game),
        free_choice=followed is not None and has_free_choice(game, followed),
        round=round_view(game, followed) if followed else None,
        asking=team if team in asking else next(iter(asking), None),
        last=(own_last or last_turn)[-1] if last_turn else None,
        winners=phase.winners if isinstance(phase, s.Finished) else (),
        cracked=isinstance(phase, s.Finished) and phase.cracked,
        computer=computer_view(game, game.computer) if game.computer else None,
        time_limit=_time_limit_view(game, game.time_limit, now) if game.time_limit else None,
        last_turn=last_turn,
        at_once=_at_once_view(game, now) if game.at_once else None,
        twist=twist_view(game),
    )


def _followed_by(game: s.Game, team: int | None) -> s.Performance | None:
    if team is None:
        return None if game.at_once else game.turn
    return game.performance_for(team)


def _phase_name(game: s.Game, followed: s.Performance | None) -> PhaseName:
    return step_name(followed.step) if followed and followed.step else _PHASE_NAMES[type(game.phase)]


def _timer_shown(game: s.Game, followed: s.Performance | None) -> Timer | None:
    if followed and isinstance(followed.step, s.Stealing | s.DrumRoll):
        return followed.step.timer
    return game.timer if isinstance(game.phase, s.Reveal | s.Opening) else game.hourglass


def _asking_teams(game: s.Game) -> tuple[int, ...]:
    return game.phase.teams if isinstance(game.phase, s.Asking) else ()


def _at_once_view(game: s.Game, now: float) -> AtOnceView:
    is_a_wait = not isinstance(game.phase, s.Reveal | s.Opening)
    return AtOnceView(
        performances=[performance_view(game, performance) for performance in game.performances],
        hourglass=timer_view(game.hourglass, now),
        wait=timer_view(game.timer, now) if is_a_wait else None,
        asking=_asking_teams(game),
    )


def _team_view(game: s.Game, index: int) -> TeamView:
    team = game.teams[index]
    return TeamView(
        target=game.target_of(index),
        has_word=team.code_word is not None,
        sheet=_sheet_view(team.sheet),
        found=team.sheet.found,
        code_word=team.code_word if isinstance(game.phase, s.Finished) else None,
    )


def _time_limit_view(game: s.Game, limit: s.TimeLimit, now: float) -> TimeLimitView:
    return TimeLimitView(
        left=round(seconds_left(limit, now), 2),
        running=limit.clock.running,
        last_round=limit.called_in is not None,
        over=limit.over,
        cracked_by=teams_that_cracked(game),
        waiting=game.phase.waiting if isinstance(game.phase, s.LastAttempt) else (),
        one_more_round=limit.withdrawn_in == len(game.history),
    )


def _sheet_view(sheet: Sheet) -> SheetView:
    answers = tuple(AnswerView(answer.letter, answer.count) for answer in sheet.answers)
    return SheetView(answers, sheet.pattern, sheet.attempts)


_PHASE_NAMES: dict[type[s.Phase], PhaseName] = {
    s.Choosing: "choosing",
    s.Preparing: "preparing",
    s.LastAttempt: "last_attempt",
    s.Opening: "opening",
    s.Playing: "watching",
    s.Asking: "asking",
    s.Reveal: "reveal",
    s.Finished: "finished",
}
