"""A game with a time limit. With three teams, they crack MAEDCHEN, ERDBEERE and FUSSBALL."""

import pytest

from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules.time_limit import LAST_ATTEMPT_SECONDS
from codewort.rules.timekeeping import running_timers
from tests.rules.table import HOST, WORDS, BareTable, rejected
from tests.rules.test_computer import PLAYERS, against, its_word, miss, miss_until_the_last_attempt

MINUTE = 60


def play_turn(table, seconds=90):
    return table.wait(seconds - 3).earn().proceed()


def skip_to_the_last_attempts(table):
    while table.view.phase != "last_attempt":
        table.do(HOST, m.Skip())
    return table


def at_the_last_attempts(teams=3):
    return skip_to_the_last_attempts(BareTable(teams, minutes=5).wait(5 * MINUTE))


def waive(table):
    return table.do(table.performer, m.WaiveAttempt())


def turns_by_team(table):
    return [sum(turn.team == team for turn in table.game.history) for team in range(len(table.game.teams))]


def test_a_game_has_no_limit_unless_it_is_given_one():
    table = BareTable().wait(1000 * MINUTE).skip_to(2).skip_to(0)
    assert table.view.time_limit is None and "roll" in table.offers(0)


def test_the_clock_runs_from_the_start_and_stands_still_in_a_pause_even_while_words_are_chosen():
    table = BareTable(words=(), minutes=30).wait(MINUTE).do(HOST, m.Pause()).wait(45 * MINUTE)
    assert (table.view.time_limit.left, table.view.time_limit.running) == (29 * MINUTE, False)
    table.do(HOST, m.Resume()).wait(MINUTE)
    assert (table.view.time_limit.left, table.view.time_limit.running) == (28 * MINUTE, True)


@pytest.mark.parametrize("reach", [BareTable.roll, BareTable.perform, BareTable.earn])
@pytest.mark.parametrize("now", [5.0, 90_000.0])
def test_a_restored_game_waits_with_the_time_that_it_had_whatever_the_new_clock_reads(reach, now):
    table = reach(BareTable(minutes=30)).wait(2)
    left = table.view.time_limit.left
    table.game, table.now = engine.restore(table.game, table.now, now), now
    assert (table.wait(MINUTE).view.paused, table.view.time_limit.left) == ("restart", left)
    assert table.do(table.performer, m.Resume()).wait(1).view.time_limit.left == left - 1


def test_the_clock_stops_with_the_game():
    table = BareTable(minutes=30).wait(MINUTE).do(0, m.Attempt("Mädchen"))
    finished = table.game
    assert table.wait(45 * MINUTE).game is finished and not running_timers(finished)


@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("seconds", [45, 90, 150])
def test_at_a_steady_pace_the_last_round_is_called_as_it_begins_and_all_have_as_many_turns(teams, seconds):
    table = BareTable(teams, minutes=30)
    started = table.now
    announced = []
    while table.view.phase != "last_attempt":
        if table.view.time_limit.last_round:
            announced.append(table.game.turn.team)
        table.wait(seconds).do(HOST, m.Skip())
    assert announced == list(range(teams))
    assert len(set(turns_by_team(table))) == 1
    assert table.now - started == pytest.approx(30 * MINUTE, abs=teams * (seconds + 30))


def test_a_round_that_drags_becomes_the_last_before_the_time_is_up():
    table = play_turn(BareTable(4, minutes=20), seconds=10 * MINUTE)
    assert table.view.time_limit.last_round and table.view.time_limit.left == 10 * MINUTE
    assert turns_by_team(skip_to_the_last_attempts(table)) == [1, 1, 1, 1]


def test_time_running_out_cuts_no_turn_short_and_makes_the_round_the_last():
    table = BareTable(minutes=30, hourglass=None).skip_to(1).perform().wait(30 * MINUTE)
    assert (table.phase, table.view.time_limit.left, table.view.time_limit.last_round) == (
        "performing",
        0,
        True,
    )
    table.judge(m.Guessed(1)).proceed()
    assert table.view.phase != "last_attempt"
    assert play_turn(table).view.phase == "last_attempt"


def test_time_running_out_in_the_reveal_that_ends_a_round_starts_no_other():
    table = BareTable(minutes=30).skip_to(2).earn().wait(30 * MINUTE)
    assert table.view.phase == "last_attempt" and turns_by_team(table) == [1, 1, 1]


def test_time_running_out_over_the_code_words_still_gives_each_team_a_turn():
    table = BareTable(2, words=(), minutes=5).wait(6 * MINUTE).do(HOST, m.DealWord(0)).do(HOST, m.DealWord(1))
    assert turns_by_team(skip_to_the_last_attempts(table)) == [1, 1]


def test_an_award_as_the_last_round_begins_does_not_end_it():
    table = BareTable(minutes=13)
    for _ in range(3):
        play_turn(table)
    assert table.view.time_limit.last_round
    table.do(HOST, m.Award(0)).proceed().wait(5 * MINUTE)
    assert turns_by_team(skip_to_the_last_attempts(table)) == [2, 2, 2]


@pytest.mark.parametrize("gone", [0, 1, 2])
def test_an_empty_team_holds_up_neither_the_last_round_nor_the_last_attempts(gone):
    table = BareTable(minutes=30).skip_to(2).skip_to(0).wait(30 * MINUTE)
    skip_to_the_last_attempts(table.leave(*(10 * gone + n for n in range(3))))
    asked = []
    while table.view.phase == "last_attempt":
        asked.append(table.game.turn.team)
        waive(table)
    assert asked == [team for team in range(3) if team != gone]
    assert [turns_by_team(table)[team] for team in asked] == [2, 2]


def test_a_last_attempt_is_one_attempt_with_no_roll_and_the_host_can_skip_it():
    table = at_the_last_attempts()
    assert (table.offered("attempt"), table.offered("roll")) == ([0, 1, 2], [])
    table.do(0, m.Attempt("Kochtopf"))
    with rejected():
        table.do(1, m.Attempt("Mädchen"))
    assert table.do(HOST, m.Skip()).offered("attempt") == [20, 21, 22]


def test_when_no_last_attempt_is_right_the_most_letters_lead_and_ties_share():
    table = at_the_last_attempts().having_asked(0, "MAE").having_asked(1, "R").having_asked(2, "SL")
    waive(waive(waive(table)))
    assert (table.phase, table.view.winners, table.view.cracked) == ("finished", (0, 2), False)


def test_a_right_last_attempt_beats_more_letters():
    table = at_the_last_attempts().having_asked(0)
    waive(waive(table).do(10, m.Attempt("Erdbeere")))
    assert (table.view.winners, table.view.cracked) == ((1,), True)


def test_a_right_last_attempt_leaves_the_others_theirs_and_all_who_are_right_win():
    table = at_the_last_attempts().do(0, m.Attempt("Mädchen"))
    assert table.view.phase == "last_attempt" and table.view.time_limit.cracked_by == (0,)
    assert table.view.time_limit.waiting == (2,)
    assert not any(team.code_word for team in table.view.teams)
    waive(table).do(20, m.Attempt("Fußball"))
    assert (table.view.winners, table.view.cracked) == ((0, 2), True)


def test_a_right_last_attempt_stands_when_the_host_ends_the_game():
    table = at_the_last_attempts().having_asked(1).do(0, m.Attempt("Mädchen")).do(HOST, m.EndGame())
    assert (table.view.winners, table.view.cracked) == ((0,), True)


def test_against_the_computer_the_last_round_is_one_term_and_then_the_most_letters_lead():
    table = against("easy", minutes=10).wait(7 * MINUTE)
    assert not table.view.time_limit.last_round
    assert miss(table).proceed().view.time_limit.last_round
    waive(miss(table).proceed())
    found = [len(team.found) for team in table.view.teams]
    assert found[PLAYERS] == 0 < found[1]
    assert (table.view.winners, table.view.cracked) == ((1,), False)


@pytest.mark.parametrize("right", [True, False])
def test_when_time_is_up_as_the_computer_is_sure_the_players_have_one_last_attempt_before_it(right):
    terms = len(miss_until_the_last_attempt(against()).game.history)
    table = against(minutes=30)
    for _ in range(terms - 1):
        miss(table).proceed()
    miss(table.wait(30 * MINUTE)).proceed()
    assert table.view.time_limit.over and table.view.computer.naming
    table.do(0, m.Attempt(its_word(table) if right else "BLUBBERZ"))
    assert (table.view.winners, table.view.cracked) == ((0,) if right else (1,), True)


def four_teams_after_slow_choosing():
    table = BareTable(4, words=(), minutes=15).wait(172)
    for team, word in enumerate(WORDS):
        table.do(10 * team, m.ChooseWord(word))
    return table


@pytest.mark.parametrize("seconds", [30, 45, 63])
def test_a_quick_class_hears_no_call_before_its_first_roll_and_uses_its_time(seconds):
    table = four_teams_after_slow_choosing()
    assert not table.view.time_limit.last_round
    while table.view.phase != "last_attempt":
        table.wait(seconds).do(HOST, m.Skip())
    assert table.view.time_limit.left <= 4 * (seconds + LAST_ATTEMPT_SECONDS)


def test_the_call_is_withdrawn_if_another_round_fits_after_all():
    table = four_teams_after_slow_choosing().wait(150).do(HOST, m.Skip())
    assert table.view.time_limit.last_round
    for _ in range(3):
        table.wait(20).do(HOST, m.Skip())
    assert table.view.time_limit.one_more_round and table.view.phase != "last_attempt"
    assert not table.wait(20).do(HOST, m.Skip()).view.time_limit.one_more_round
    assert len(set(turns_by_team(skip_to_the_last_attempts(table.wait(15 * MINUTE))))) == 1
