"""The honours of a game, from its turns alone."""

import pytest

from codewort.rules.cards import Mode, Term
from codewort.rules.sheet import Question
from codewort.rules.state import Outcome, PlayedTurn
from codewort.table.recap.awards import honours


def turn(team, outcome, credited, *, seat=10, text="Igel", open=False, **more):
    term = Term(text, Mode.DRAW, open, (text,))
    return PlayedTurn(team, seat, None, Outcome(outcome), term=term, credited=credited, **more)


def winners(kind, *turns):
    return [(each.team, each.seat, each.text, each.figure) for each in honours(turns) if each.kind == kind]


@pytest.mark.parametrize(
    ("played", "thieves"),
    [
        (turn(0, "stolen", 1), [1]),
        (turn(0, "stolen", 1, open=True), [1]),
        (turn(0, "guessed", 1, open=True), []),
        (turn(0, "guessed", 0, open=True, awarded=1), []),
        (turn(0, "stolen", 1, awarded=0), []),
        (turn(0, "stolen", 1, awarded=2), [2]),
    ],
)
def test_only_a_steal_that_stood_makes_thieves(played, thieves):
    assert [team for team, *_ in winners("best_thief", played)] == thieves


@pytest.mark.parametrize(
    ("played", "counts", "timed"),
    [
        (turn(0, "guessed", 0), True, True),
        (turn(0, "guessed", 1, open=True), True, True),
        (turn(0, "stolen", 1), False, False),
        (turn(0, "stolen", 1, awarded=0), True, False),
        (turn(0, "guessed", 0, awarded=1), False, False),
        (turn(0, "missed", None), False, False),
    ],
)
def test_a_performer_is_honoured_for_what_was_guessed_after_all_corrections(played, counts, timed):
    assert bool(winners("best_performer", played)) == counts
    assert bool(winners("fastest_term", played)) == timed


def test_all_who_tie_are_honoured():
    turns = [
        turn(0, "guessed", 0, seat=10, seconds=5, questions=(Question(0, "E", 2, ()),)),
        turn(1, "guessed", 1, seat=11, seconds=5, text="Reh", questions=(Question(1, "S", 2, ()),)),
        turn(0, "stolen", 1),
        turn(1, "stolen", 0),
    ]
    assert winners("fastest_term", *turns) == [(0, 10, "Igel", 5), (1, 11, "Reh", 5)]
    assert winners("best_performer", *turns) == [(0, 10, "", 1), (1, 11, "", 1)]
    assert winners("best_thief", *turns) == [(1, None, "", 1), (0, None, "", 1)]
    assert winners("best_question", *turns) == [(0, None, "E", 2), (1, None, "S", 2)]


def test_a_runner_up_is_not():
    turns = [turn(0, "guessed", 0, seconds=4), turn(1, "guessed", 1, seat=11, seconds=5)]
    assert winners("fastest_term", *turns) == [(0, 10, "Igel", 4)]
    assert winners("best_performer", *turns, turns[1]) == [(1, 11, "", 2)]
