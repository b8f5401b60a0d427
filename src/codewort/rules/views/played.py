"""What everyone knows of the finished turns."""

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode, Term
from codewort.rules.sheet import Question
from codewort.rules.twists.catalogue import TwistName


class PlayedTermView(Struct, frozen=True):
    text: str
    mode: Mode
    open: bool
    parts: tuple[str, ...]
    headword: str
    hint: str | None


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
    same_turn: bool = False
    first: bool = False
    twist: TwistName | None = None
    encore: bool = False


def played_turn_view(turn: s.PlayedTurn) -> PlayedTurnView:
    term = turn.term
    return PlayedTurnView(
        team=turn.team,
        performer=turn.performer,
        attempt=turn.attempt,
        outcome=turn.outcome,
        round=turn.round,
        term=_term_view(term) if term else None,
        partner=turn.partner,
        barred=turn.barred,
        seconds=turn.seconds,
        credited=turn.credited,
        awarded=turn.awarded,
        questions=tuple(map(_question_view, turn.questions)),
        computer_questions=tuple(map(_question_view, turn.computer_questions)),
        same_turn=turn.same_turn,
        first=turn.first,
        twist=turn.twist,
        encore=turn.encore,
    )


def _term_view(term: Term) -> PlayedTermView:
    return PlayedTermView(term.text, term.mode, term.open, term.parts, term.played_as, term.hint)


def _question_view(question: Question) -> QuestionView:
    return QuestionView(question.team, question.letter, question.count, question.positions, question.hint)
