"""Judging, the drum roll and fouls."""

import pytest

from codewort.rules import moves as m
from codewort.rules.state import Outcome
from tests.rules.table import HOST, BareTable, rejected


def test_the_performer_alone_judges():
    table = BareTable().perform()
    assert table.offered("guessed") == table.offered("missed") == [0]
    assert not {"guessed", "missed"} & table.offers(HOST).keys()


def test_the_hourglass_ends_guessing_but_never_judging():
    table = BareTable().perform().wait(60).wait(3600)
    assert (table.phase, table.view.round.time_up) == ("performing", True)
    assert table.judge(m.Guessed(0)).answers(0) == [("E", 2)]


def test_a_verdict_sent_just_before_the_sand_ran_out_still_names_the_right_moment():
    table = BareTable().perform()
    moment = table.game.moment
    assert table.wait(60).game.moment == moment


def test_nothing_is_revealed_during_the_three_second_drum_roll():
    table = BareTable().perform().do(0, m.Guessed(0)).wait(2.5)
    assert (table.phase, table.answers(0), table.view.last) == ("drum_roll", [], None)
    assert "Eisbär" not in repr(table.view)
    assert table.wait(0.5).answers(0) == [("E", 2)]


def test_a_second_tap_on_guessed_earns_nothing():
    table = BareTable().perform().do(0, m.Guessed(0))
    with rejected():
        table.do(0, m.Guessed(0))


@pytest.mark.parametrize("verdict", [m.Guessed(0), m.Missed(), m.Foul()])
def test_a_verdict_taken_back_costs_no_sand(verdict):
    table = BareTable().perform().wait(20).do(0, verdict).wait(2).do(0, m.TakeBack())
    assert (table.phase, table.view.timer.left, table.view.timer.running) == ("performing", 40, True)


def test_taking_back_does_not_refill_an_empty_hourglass():
    table = BareTable().perform().wait(60).do(0, m.Missed()).do(0, m.TakeBack())
    assert (table.view.round.time_up, table.view.timer.left, table.view.timer.running) == (True, 0, False)


def test_a_steals_verdict_can_be_taken_back():
    table = BareTable().perform().judge(m.Missed()).wait(4).do(0, m.Missed()).do(0, m.TakeBack())
    assert (table.phase, table.view.round.guessing, table.view.timer.left) == ("stealing", [1], 6)


def test_only_whoever_gave_a_verdict_can_take_it_back():
    table = BareTable().perform().do(0, m.Foul())
    assert (table.offered("take_back"), "take_back" in table.offers(HOST)) == ([0], False)
    table.do(0, m.TakeBack()).do(HOST, m.Foul())
    assert (table.offered("take_back"), "take_back" in table.offers(HOST)) == ([], True)


def test_what_has_been_revealed_stays_revealed():
    table = BareTable().earn()
    with rejected():
        table.do(0, m.TakeBack())


def test_a_turn_records_how_long_the_performance_took():
    table = BareTable().perform().wait(12.5).judge(m.Missed()).wait(4).judge(m.Guessed(1))
    assert table.last.seconds == 12.5


@pytest.mark.parametrize("caller", [0, HOST])
def test_a_foul_ends_the_turn_with_no_letter_and_no_steal(caller):
    table = BareTable().perform().do(caller, m.Foul()).wait(3)
    assert (table.phase, table.last.outcome, table.last.questions) == ("reveal", Outcome.FOUL, ())
    assert table.game.turn.team == 1


def test_no_other_player_can_call_a_foul():
    table = BareTable().perform(partner=10)
    assert (table.offered("foul"), table.offered("partner_foul")) == ([0], [10])


@pytest.mark.parametrize("caller", [10, HOST])
def test_a_partners_foul_only_bars_the_partners_team(caller):
    table = BareTable().perform(partner=10).wait(10).do(caller, m.PartnerFoul()).wait(10)
    assert (table.phase, table.view.round.guessing, table.view.timer.left) == ("performing", [0, 2], 40)


def test_a_barred_team_gets_no_steal():
    table = BareTable().perform(partner=10).do(10, m.PartnerFoul()).judge(m.Missed())
    assert table.game.turn.step.queue == (2,)


def test_a_bar_lasts_for_one_term():
    table = BareTable(2).perform(partner=10).do(10, m.PartnerFoul()).judge(m.Missed())
    assert table.last.outcome is Outcome.MISSED
    assert table.proceed().perform(partner=0).view.round.guessing == [0, 1]


def test_no_foul_can_be_called_on_a_partner_who_has_left():
    assert "partner_foul" not in BareTable().perform(partner=10).leave(10).offers(HOST)
