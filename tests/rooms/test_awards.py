"""The honours of a game, from its turns alone."""

import json

import pytest

from codewort.api.older_clients.encoder import encoder_for
from codewort.rules.cards import Mode, Term
from codewort.rules.sheet import Question
from codewort.rules.state import Outcome, PlayedTurn
from codewort.table.messages import PROTOCOL
from codewort.table.recap.awards import honours
from codewort.table.recap.feats import Honour
from codewort.table.recap.story import Recap


def turn(team, outcome, credited, *, seat=10, text="Igel", open=False, mode=Mode.DRAW, **more):
    term = Term(text, mode, open, (text,))
    return PlayedTurn(team, seat, None, Outcome(outcome), term=term, credited=credited, **more)


def winners(kind, *turns, won=()):
    awarded = honours(turns, won)
    return [(each.team, each.seat, each.text, each.figure) for each in awarded if each.kind == kind]


def kinds_sent(earned, protocol):
    recap = Recap(None, "de", [], [], earned, [])
    return [honour["kind"] for honour in json.loads(encoder_for(protocol).recap(recap))["honours"]]


def guessed(seat, team=0, seconds=30, **more):
    return turn(team, "guessed", team, seat=seat, seconds=seconds, **more)


def finding(team, count, **more):
    return guessed(team, team, questions=(Question(team, "E", count),), **more)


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
    assert [team for team, *_ in winners("best_thief", played, played)] == thieves


@pytest.mark.parametrize(
    ("played", "counts", "timed"),
    [
        (turn(0, "guessed", 0), True, True),
        (turn(0, "guessed", 1, open=True), True, True),
        (turn(0, "guessed", 0, encore=True), True, False),
        (turn(0, "stolen", 1), False, False),
        (turn(0, "stolen", 1, awarded=0), True, False),
        (turn(0, "guessed", 0, awarded=1), False, False),
        (turn(0, "missed", None), False, False),
    ],
)
def test_a_performer_is_honoured_for_what_was_guessed_after_all_corrections(played, counts, timed):
    assert bool(winners("best_performer", *[played] * 3)) == counts
    assert bool(winners("fastest_term", played)) == timed


def test_an_ordinary_turn_earns_nothing():
    assert honours([finding(0, 1), turn(1, "stolen", 0)], [0]) == []


@pytest.mark.parametrize(
    ("tying", "players", "holders"), [(1, 4, 1), (2, 4, 0), (2, 7, 2), (3, 7, 0), (4, 7, 0)]
)
def test_an_award_that_too_many_share_is_dropped(tying, players, holders):
    turns = [guessed(seat) for seat in (*range(players), *range(tying), *range(tying))]
    assert len(winners("best_performer", *turns)) == holders


def test_of_two_equal_performers_the_one_with_fewer_misses_wins():
    turns = [*[guessed(1), guessed(2)] * 3, turn(0, "missed", None, seat=1)]
    assert winners("best_performer", *turns) == [(0, 2, "", 3)]


def test_teams_share_no_award_but_a_team_may_tie_with_itself():
    assert winners("best_question", finding(0, 2), finding(1, 2)) == []
    assert winners("best_question", finding(0, 2), finding(0, 2)) == [(0, None, "E", 2)]


def test_only_the_extremes_of_time_are_honoured():
    turns = [guessed(seat, seconds=seconds) for seat, seconds in enumerate((4, 5, 56, 58))]
    assert winners("fastest_term", *turns) == [(0, 0, "Igel", 4)]
    assert winners("slowest_term", *turns) == [(0, 3, "Igel", 58)]


def test_a_comeback_needs_a_win_and_a_deficit_at_the_end_of_a_turn():
    turns = [finding(0, 3), finding(1, 4)]
    assert winners("comeback", *turns, won=[1]) == [(1, None, "", 3)]
    assert winners("comeback", *turns, won=[0]) == []
    assert winners("comeback", finding(0, 3), finding(1, 4, same_turn=True), won=[1]) == []


@pytest.mark.parametrize(("found", "won", "is_hunch"), [(4, [0], True), (5, [0], False), (4, [], False)])
def test_a_word_cracked_from_half_its_letters_is_a_hunch(found, won, is_hunch):
    cracked = PlayedTurn(0, 0, "ERDBEERE", Outcome.WON)
    assert bool(winners("hunch", finding(0, found), cracked, won=won)) == is_hunch


def test_a_miss_breaks_a_streak_but_a_rivals_turn_does_not():
    half = [guessed(seat) for seat in range(3)]
    assert winners("longest_streak", *half, turn(1, "missed", None), *half) == [(0, None, "", 6)]
    assert winners("longest_streak", *half, turn(0, "missed", None), *half) == []


def test_only_the_four_most_telling_awards_are_given():
    turns = [finding(1, 3), *(guessed(5, mode=mode, seconds=9, first=True) for mode in Mode)]
    kinds = kinds_sent(honours(turns, [0]), PROTOCOL)
    assert kinds == ["comeback", "best_performer", "fastest_term", "most_firsts"]
    assert winners("all_rounder", *turns) == [(0, 5, "", 3)]


def test_an_older_client_gets_the_awards_it_knows_even_if_newer_ones_tell_more():
    kinds = ["comeback", "hunch", "all_rounder", "longest_streak", "best_question"]
    earned = [Honour(kind, 0, None, "", 3) for kind in kinds]
    assert kinds_sent(earned, PROTOCOL) == kinds[:4]
    assert kinds_sent(earned, None) == ["best_question"]
