"""Players who leave, arrive or opt out of performing."""

from codewort.rules import moves as m
from codewort.rules.context import Player
from codewort.rules.play import turns
from codewort.rules.state import Outcome
from tests.rules.table import HOST, BareTable


def test_another_performer_is_proposed_when_the_proposed_one_leaves():
    assert BareTable().leave(0).performer == 1


def test_a_named_performer_stays_when_someone_else_leaves():
    assert BareTable().do(0, m.NamePerformer(2)).leave(1).performer == 2


def test_the_turn_is_skipped_when_the_performer_leaves_with_the_card():
    for table in (BareTable().roll(), BareTable().perform(), BareTable().perform().judge(m.Missed())):
        assert (table.leave(0).last.outcome, table.game.turn.team) == (Outcome.SKIPPED, 1)


def test_a_verdict_stands_when_the_performer_leaves_during_the_drum_roll():
    assert BareTable().perform().do(0, m.Guessed(0)).leave(0).wait(3).answers(0) == [("E", 2)]


def test_no_steal_waits_for_a_performer_who_has_left():
    assert BareTable().perform().do(0, m.Missed()).leave(0).wait(3).phase == "reveal"


def test_the_round_goes_on_when_the_partner_leaves():
    assert BareTable().perform(partner=10).leave(10).judge(m.Guessed(1)).last.credited == 1


def test_the_hosts_pause_outlasts_the_performer():
    view = BareTable().perform().do(HOST, m.Pause()).leave(0).wait(600).view
    assert (view.phase, view.paused) == ("reveal", "host")


def test_a_team_of_one_borrows_a_performer_until_a_latecomer_joins_it():
    table = BareTable().leave(1, 2)
    assert table.offered("roll") == [10]
    assert table.offers(0)["name_performer"] == (10, 11, 12, 20, 21, 22)
    assert table.offered("attempt") == [0]
    assert table.seat([*table.players, Player(3, 0)]).offered("roll") == [0]


def test_a_borrowed_performer_earns_the_letter_for_the_team_of_one():
    table = BareTable().leave(1, 2).having_asked(0, "E").perform()
    assert (table.terms(0), table.terms(10)[0].earns) == ([], "I")
    assert table.judge(m.Guessed(0)).answers(0)[-1][0] == "I"
    assert table.game.turn.team == 1


def test_the_team_that_lent_the_performer_cannot_steal():
    assert BareTable().leave(1, 2).perform().judge(m.Missed()).game.turn.step.queue == (2,)


def test_an_open_round_is_played_alone_when_nobody_can_be_the_partner():
    table = BareTable(2).leave(1, 2, 11, 12).roll().do(10, m.PickTerm(1))
    assert (table.phase, table.game.turn.round.partner) == ("ready", None)


def test_the_only_player_left_waits_for_a_latecomer():
    assert BareTable(1, computer="easy").leave(1, 2).offered("roll") == []


def test_an_empty_team_gets_neither_a_steal_nor_a_turn():
    table = BareTable().leave(10, 11, 12).perform().judge(m.Missed())
    assert table.game.turn.step.queue == (2,)
    assert table.judge(m.Missed()).game.turn.team == 2


def test_latecomers_to_an_empty_team_become_its_performers():
    table = BareTable().leave(0, 1, 2)
    assert table.performer is None
    assert table.seat([*table.players, Player(3, 0), Player(4, 0)]).performer == 3


def test_a_player_who_opted_out_is_neither_performer_nor_partner():
    table = BareTable(2).opt_out(0, 11)
    assert (table.performer, table.offers(0)["name_performer"]) == (1, (1, 2))
    assert table.roll().do(1, m.PickTerm(1)).offers(1)["pick_partner"] == (10, 12)


def test_someone_still_performs_when_the_whole_team_has_opted_out():
    assert BareTable().opt_out(0, 1, 2).offered("roll") == [0]


def test_a_game_that_ends_as_its_performer_leaves_is_not_left_paused(monkeypatch):
    monkeypatch.setattr(turns, "MAX_TURNS", 1)
    view = BareTable().roll().do(HOST, m.Pause()).leave(0).view
    assert (view.phase, view.paused) == ("finished", None)


def test_taking_a_foul_back_leaves_no_round_without_a_performer():
    table = BareTable().perform().do(HOST, m.Foul()).leave(0).do(HOST, m.TakeBack())
    assert (table.phase, table.last.outcome) == ("reveal", Outcome.SKIPPED)
