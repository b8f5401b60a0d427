"""What viewers may know of a game: built up from allowed facts, never cut down from the state.

No stored struct is part of a view, so that what is stored and what is sent can each change alone.
"""

from itertools import islice
from typing import Literal

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode, Term
from codewort.rules.computer.view import ComputerView, computer_view
from codewort.rules.context import Player
from codewort.rules.letters import unasked_letters
from codewort.rules.offers import guessing_teams
from codewort.rules.play.questions import earns_hint
from codewort.rules.play.turns import teams_that_cracked
from codewort.rules.sheet import Question, Sheet
from codewort.rules.time_limit import seconds_left
from codewort.rules.timer import Timer

PhaseName = Literal[
    "choosing",
    "preparing",
    "last_attempt",
    "picking",
    "partnering",
    "ready",
    "performing",
    "stealing",
    "drum_roll",
    "asking",
    "reveal",
    "finished",
]


class TimerView(Struct, frozen=True):
    limit: float
    left: float
    running: bool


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


class PlayedTermView(Struct, frozen=True):
    text: str
    mode: Mode
    open: bool
    parts: tuple[str, ...]
    headword: str


class QuestionView(Struct, frozen=True):
    team: int
    letter: str
    count: int
    positions: tuple[int, ...]
    hint: bool


class PlayedTurnView(Struct, frozen=True, omit_defaults=True):
    team: int
    performer: int | None
    attempt: str | None
    outcome: s.Outcome
    round: int | None = None
    term: PlayedTermView | None = None
    partner: int | None = None
    barred: int | None = None
    seconds: float = 0.0
    credited: int | None = None
    awarded: int | None = None
    questions: tuple[QuestionView, ...] = ()
    computer_questions: tuple[QuestionView, ...] = ()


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


class GameView(Struct, frozen=True):
    """What everyone knows."""

    phase: PhaseName
    moment: int
    paused: Literal["host", "restart"] | None
    timer: TimerView | None
    teams: list[TeamView]
    faces: tuple[Mode, ...]
    pile: int
    played: int
    turn: TurnView
    mode: Mode | None
    round: RoundView | None
    asking: int | None
    last: PlayedTurnView | None
    winners: tuple[int, ...]
    cracked: bool
    computer: ComputerView | None
    time_limit: TimeLimitView | None


class TermView(Struct, frozen=True):
    text: str
    open: bool
    earns: str
    """The letters that the viewer's team would ask for it."""
    headword: str
    near: tuple[int, ...]
    """The typed guesses that come close to it."""


def public_view(game: s.Game, now: float) -> GameView:
    phase = game.phase
    over = isinstance(phase, s.Finished)
    terms = _terms_in_play(game)
    return GameView(
        phase=_PHASE_NAMES[type(phase)],
        moment=game.moment,
        paused=game.paused,
        timer=_timer_view(game.timer, now),
        teams=[
            TeamView(
                target=game.target_of(index),
                has_word=team.code_word is not None,
                sheet=_sheet_view(team.sheet),
                found=team.sheet.found,
                code_word=team.code_word if over else None,
            )
            for index, team in enumerate(game.teams)
        ],
        faces=game.faces,
        pile=game.pile.left,
        played=len(game.history),
        turn=TurnView(game.turn.team, game.turn.performer, game.turn.attempt),
        mode=terms[0].mode if terms else None,
        round=_round_view(game, game.round) if game.round else None,
        asking=phase.team if isinstance(phase, s.Asking) else None,
        last=played_turn_view(game.history[-1]) if game.history else None,
        winners=phase.winners if isinstance(phase, s.Finished) else (),
        cracked=isinstance(phase, s.Finished) and phase.cracked,
        computer=computer_view(game, game.computer) if game.computer else None,
        time_limit=_time_limit_view(game, game.time_limit, now) if game.time_limit else None,
    )


def terms_known_to(game: s.Game, player: Player) -> list[TermView]:
    """The performer's card while they pick; from then on the chosen term, for performer and partner."""
    if not game.knows_term(player.seat):
        return []
    team = game.turn.team if player.seat == game.turn.performer else player.team
    near = tuple(line.id for line in game.round.lines if line.near) if game.round else ()
    return [
        TermView(term.text, term.open, _earns(game, team, term), term.played_as, near)
        for term in _terms_in_play(game)
    ]


def played_turn_view(turn: s.PlayedTurn) -> PlayedTurnView:
    term = turn.term
    return PlayedTurnView(
        team=turn.team,
        performer=turn.performer,
        attempt=turn.attempt,
        outcome=turn.outcome,
        round=turn.round,
        term=PlayedTermView(term.text, term.mode, term.open, term.parts, term.played_as) if term else None,
        partner=turn.partner,
        barred=turn.barred,
        seconds=turn.seconds,
        credited=turn.credited,
        awarded=turn.awarded,
        questions=tuple(map(_question_view, turn.questions)),
        computer_questions=tuple(map(_question_view, turn.computer_questions)),
    )


def _terms_in_play(game: s.Game) -> tuple[Term, ...]:
    if isinstance(game.phase, s.Picking):
        return game.phase.terms
    return (game.round.term,) if game.round else ()


def _earns(game: s.Game, team: int, term: Term) -> str:
    if game.rules.free_letters or earns_hint(game, team):
        return ""
    letters = unasked_letters(term.played_as, game.teams[team].sheet.asked)
    return "".join(islice(letters, game.rules.letters_per_term))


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


def _timer_view(timer: Timer | None, now: float) -> TimerView | None:
    if timer is None or timer.limit is None:
        return None
    left = round(timer.limit - timer.elapsed(now), 2)
    return TimerView(timer.limit, left, running=timer.running)


def _sheet_view(sheet: Sheet) -> SheetView:
    answers = tuple(AnswerView(answer.letter, answer.count) for answer in sheet.answers)
    return SheetView(answers, sheet.pattern, sheet.attempts)


def _question_view(question: Question) -> QuestionView:
    return QuestionView(question.team, question.letter, question.count, question.positions, question.hint)


def _verdict_view(verdict: s.Verdict) -> VerdictView:
    return VerdictView(verdict.kind, verdict.team, verdict.line)


def _round_view(game: s.Game, round: s.Round) -> RoundView:
    phase = game.phase
    return RoundView(
        id=round.id,
        open=round.term.open,
        partner=round.partner,
        barred=round.barred,
        lines=tuple(LineView(line.id, line.seat, line.team, line.kind, line.text) for line in round.lines),
        guessing=guessing_teams(game),
        time_up=isinstance(phase, s.Performing | s.Stealing) and phase.time_up,
        verdict=_verdict_view(phase.verdict) if isinstance(phase, s.DrumRoll) else None,
        answer=phase.answer if isinstance(phase, s.Stealing) else None,
    )


_PHASE_NAMES: dict[type[s.Phase], PhaseName] = {
    s.Choosing: "choosing",
    s.Preparing: "preparing",
    s.LastAttempt: "last_attempt",
    s.Picking: "picking",
    s.Partnering: "partnering",
    s.Ready: "ready",
    s.Performing: "performing",
    s.Stealing: "stealing",
    s.DrumRoll: "drum_roll",
    s.Asking: "asking",
    s.Reveal: "reveal",
    s.Finished: "finished",
}
