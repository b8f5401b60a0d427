"""What players and teams have done in a game that is good enough for an award."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct

from codewort.rules.cards import Mode
from codewort.rules.standings import standings_by_turn
from codewort.rules.state import Outcome, PlayedTurn

LEAST_DEFICIT = 3
MOST_LETTERS_FOR_A_HUNCH = 4
MOST_SECONDS_FOR_FAST = 15
LEAST_SECONDS_FOR_SLOW = 55
LEAST_TERMS = 3
LEAST_STREAK = 6
LEAST_STEALS = 2
LEAST_FIRSTS = 3
LEAST_LETTERS_AT_ONCE = 2

Kind = Literal[
    "comeback",
    "hunch",
    "best_performer",
    "fastest_term",
    "best_thief",
    "most_firsts",
    "all_rounder",
    "longest_streak",
    "slowest_term",
    "best_question",
]
Turns = Sequence[PlayedTurn]


class Honour(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    team: int
    seat: int | None
    """None for an award to the whole team."""
    text: str
    figure: float
    out_of: int = 0
    """How many terms the best performer has performed."""


def comebacks(turns: Turns, winners: Sequence[int]) -> Iterator[Honour]:
    standings = standings_by_turn(turns)
    for team in winners:
        deficit = max(max(found.values(), default=0) - found[team] for found in standings)
        if deficit >= LEAST_DEFICIT:
            yield Honour("comeback", team, None, "", deficit)


def hunches(turns: Turns, winners: Sequence[int]) -> Iterator[Honour]:
    found = standings_by_turn(turns)[-1]
    for turn in turns:
        has_won = turn.outcome is Outcome.WON and turn.team in winners
        if has_won and turn.attempt and found[turn.team] <= MOST_LETTERS_FOR_A_HUNCH:
            yield Honour("hunch", turn.team, None, turn.attempt, found[turn.team])


def good_performers(turns: Turns) -> Iterator[Honour]:
    performed = Counter((turn.team, turn.performer) for turn in _performed(turns))
    conveyed = Counter((turn.team, turn.performer) for turn in _performed(turns) if _was_conveyed(turn))
    for (team, seat), count in conveyed.items():
        if count >= LEAST_TERMS and 2 * count > performed[team, seat]:
            yield Honour("best_performer", team, seat, "", count, performed[team, seat])


def all_rounders(turns: Turns) -> Iterator[Honour]:
    modes: dict[tuple[int, int | None], set[Mode]] = {}
    for turn in turns:
        if turn.term and _was_conveyed(turn):
            modes.setdefault((turn.team, turn.performer), set()).add(turn.term.mode)
    for (team, seat), mastered in modes.items():
        if mastered == set(Mode):
            yield Honour("all_rounder", team, seat, "", len(mastered))


def fast_terms(turns: Turns) -> Iterator[Honour]:
    return (each for each in _timed("fastest_term", turns) if each.figure <= MOST_SECONDS_FOR_FAST)


def slow_terms(turns: Turns) -> Iterator[Honour]:
    return (each for each in _timed("slowest_term", turns) if each.figure >= LEAST_SECONDS_FOR_SLOW)


def thieves(turns: Turns) -> Iterator[Honour]:
    stolen = (turn for turn in turns if turn.outcome is Outcome.STOLEN and _guesser(turn) != turn.team)
    for team, count in Counter(map(_guesser, stolen)).items():
        if team is not None and count >= LEAST_STEALS:
            yield Honour("best_thief", team, None, "", count)


def firsts(turns: Turns) -> Iterator[Honour]:
    for team, count in Counter(turn.team for turn in turns if turn.first).items():
        if count >= LEAST_FIRSTS:
            yield Honour("most_firsts", team, None, "", count)


def streaks(turns: Turns) -> Iterator[Honour]:
    for team in sorted({turn.team for turn in turns}):
        results = [_guesser(turn) == team for turn in _performed(turns) if turn.team == team]
        for guessed, run in groupby(results):
            if guessed and (length := len(list(run))) >= LEAST_STREAK:
                yield Honour("longest_streak", team, None, "", length)


def good_questions(turns: Turns) -> Iterator[Honour]:
    for turn in turns:
        for question in turn.questions:
            if not question.hint and question.count >= LEAST_LETTERS_AT_ONCE:
                yield Honour("best_question", question.team, None, question.letter, question.count)


def _timed(kind: Kind, turns: Turns) -> Iterator[Honour]:
    # A steal that the host corrected does not count here, since its time was not stopped at the guess.
    # Nor does a later term of a lightning round, whose time can include the drum roll before it.
    for turn in turns:
        if turn.term and not turn.encore and turn.outcome is Outcome.GUESSED and _was_conveyed(turn):
            yield Honour(kind, turn.team, turn.performer, turn.term.text, turn.seconds)


def _performed(turns: Turns) -> list[PlayedTurn]:
    return [turn for turn in turns if turn.term and turn.outcome is not Outcome.SKIPPED]


def _guesser(turn: PlayedTurn) -> int | None:
    """The team that guessed the term, after the host's correction if there was one."""
    return turn.credited if turn.awarded is None else turn.awarded


def _was_conveyed(turn: PlayedTurn) -> bool:
    """Whether the performer got the term across: to their own team or, in an open round, to any team."""
    open_round = turn.term is not None and turn.term.open
    return _guesser(turn) == turn.team or (open_round and turn.outcome is Outcome.GUESSED)
