"""Who did best in a game. All who tie for an honour get it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from codewort.rules.state import Outcome, PlayedTurn


class Honour(Struct, frozen=True):
    kind: Literal["fastest_term", "best_performer", "best_thief", "best_question"]
    team: int
    seat: int | None
    text: str
    figure: float


def honours(turns: Sequence[PlayedTurn]) -> list[Honour]:
    return [*_fastest_terms(turns), *_best_performers(turns), *_best_thieves(turns), *_best_questions(turns)]


def _fastest_terms(turns: Sequence[PlayedTurn]) -> list[Honour]:
    # A steal that the host corrected does not count here, since its time was not stopped at the guess.
    timed = [
        Honour("fastest_term", turn.team, turn.performer, turn.term.text, turn.seconds)
        for turn in turns
        if turn.term and turn.outcome is Outcome.GUESSED and _was_conveyed(turn)
    ]
    return _with_figure(timed, min((honour.figure for honour in timed), default=0))


def _best_performers(turns: Sequence[PlayedTurn]) -> list[Honour]:
    counts = Counter((turn.team, turn.performer) for turn in turns if _was_conveyed(turn))
    return _highest([Honour("best_performer", team, seat, "", n) for (team, seat), n in counts.items()])


def _best_thieves(turns: Sequence[PlayedTurn]) -> list[Honour]:
    counts = Counter(team for turn in turns if (team := _thief(turn)) is not None)
    return _highest([Honour("best_thief", team, None, "", n) for team, n in counts.items()])


def _best_questions(turns: Sequence[PlayedTurn]) -> list[Honour]:
    hits = [question for turn in turns for question in turn.questions if not question.hint]
    return _highest(
        [Honour("best_question", hit.team, None, hit.letter, hit.count) for hit in hits if hit.count > 1]
    )


def _guesser(turn: PlayedTurn) -> int | None:
    """The team that guessed the term, after the host's correction if there was one."""
    return turn.credited if turn.awarded is None else turn.awarded


def _was_conveyed(turn: PlayedTurn) -> bool:
    """Whether the performer got the term across: to their own team or, in an open round, to any team."""
    open_round = turn.term is not None and turn.term.open
    return _guesser(turn) == turn.team or (open_round and turn.outcome is Outcome.GUESSED)


def _thief(turn: PlayedTurn) -> int | None:
    team = _guesser(turn)
    return team if turn.outcome is Outcome.STOLEN and team != turn.team else None


def _highest(candidates: Sequence[Honour]) -> list[Honour]:
    return _with_figure(candidates, max((honour.figure for honour in candidates), default=0))


def _with_figure(candidates: Iterable[Honour], figure: float) -> list[Honour]:
    return list(dict.fromkeys(honour for honour in candidates if honour.figure == figure))
