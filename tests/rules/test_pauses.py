"""The host's pause, and taking a game up after a restart."""

import pytest

from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules.play.roles import may_draw
from tests.rules.table import HOST, BareTable, rejected


def restart(table, unseen=0):
    """The server comes back an hour later. Its last note of the clock was `unseen` seconds old."""
    table.game = engine.restore(table.game, table.now - unseen, table.now + 3600)
    return table.wait(3600)


def test_a_pause_holds_the_sand():
    table = BareTable().perform().wait(20).do(HOST, m.Pause()).wait(600)
    assert (table.view.timer.left, table.view.timer.running) == (40, False)
    assert not table.do(HOST, m.Resume()).wait(39).view.round.time_up
    assert table.wait(1).view.round.time_up


def test_a_pause_holds_the_drum_roll():
    table = BareTable().perform().do(0, m.Guessed(0)).wait(1).do(HOST, m.Pause()).wait(600)
    assert table.phase == "drum_roll"
    assert table.do(HOST, m.Resume()).wait(2).phase == "reveal"


def test_nobody_plays_in_a_pause():
    table = BareTable(typed=True).perform().do(HOST, m.Pause())
    assert (table.offers(0), table.offered("guess"), may_draw(table.game, 0)) == ({}, [], False)
    assert table.offers(HOST).keys() == {"resume", "end_game", "skip", "foul"}


def test_resuming_does_not_start_sand_that_has_run_out():
    table = BareTable().perform().wait(60).do(HOST, m.Pause()).do(HOST, m.Resume())
    assert (table.view.round.time_up, table.view.timer.running) == (True, False)


def test_a_restart_pauses_the_turn_with_its_time():
    table = restart(BareTable().perform().wait(20))
    assert (table.view.paused, table.view.timer.left) == ("restart", 40)


@pytest.mark.parametrize("seat", [0, HOST])
def test_the_performer_or_the_host_resumes_after_a_restart(seat):
    table = restart(BareTable().perform().wait(20))
    assert table.offered("resume") == [0]
    assert table.do(seat, m.Resume()).wait(10).view.timer.left == 30


def test_a_clock_noted_before_the_hourglass_was_turned_adds_no_time():
    assert restart(BareTable().perform(), unseen=30).view.timer.left == 60


def test_the_hosts_pause_outlasts_a_restart():
    table = restart(BareTable().perform().do(HOST, m.Pause()))
    assert table.view.paused == "host"
    with rejected():
        table.do(0, m.Resume())


def test_a_restart_changes_nothing_when_no_timer_runs():
    table = BareTable().roll()
    game = table.game
    assert restart(table).game == game


def test_a_reveal_runs_on_after_a_restart():
    table = restart(BareTable().earn().wait(2))
    assert (table.view.paused, table.view.timer.left, table.view.timer.running) == (None, 6, True)


def test_the_host_settles_a_dispute_within_the_pause():
    table = BareTable().perform(term="Salz", partner=10).judge(m.Guessed(0)).proceed().do(HOST, m.Pause())
    assert table.do(HOST, m.NamePerformer(12)).performer == 12
    table.do(HOST, m.Award(2)).wait(600)
    assert (table.phase, table.view.paused, table.answers(2)) == ("reveal", "host", [("S", 2)])
    assert table.do(HOST, m.Resume()).wait(60).phase == "preparing"


def test_a_turn_that_is_skipped_in_a_pause_leaves_the_game_paused():
    view = BareTable().perform().do(HOST, m.Pause()).do(HOST, m.Skip()).wait(600).view
    assert (view.phase, view.paused, view.timer.running) == ("reveal", "host", False)


def test_a_foul_that_is_taken_back_in_a_pause_does_not_start_the_sand():
    table = BareTable().perform().wait(20).do(HOST, m.Pause()).do(HOST, m.Foul()).wait(600)
    assert table.do(HOST, m.TakeBack()).wait(600).view.timer.left == 40
