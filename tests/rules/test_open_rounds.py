"""Starred terms."""

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.play.roles import may_draw
from codewort.rules.state import Outcome
from tests.rules.table import BareTable, rejected


def test_a_starred_term_cannot_be_performed_without_a_partner():
    table = BareTable().roll().do(0, m.PickTerm(1))
    with rejected():
        table.do(0, m.TurnHourglass())
    assert table.do(0, m.PickPartner(21)).do(0, m.TurnHourglass()).view.round.partner == 21


def test_the_performer_picks_the_partner_from_an_opposing_team():
    table = BareTable().roll().do(0, m.PickTerm(1))
    assert table.offered("pick_partner") == [0]
    assert table.offers(0)["pick_partner"] == (10, 11, 12, 20, 21, 22)


def test_a_plain_term_has_no_partner():
    assert BareTable().roll().do(0, m.PickTerm(0)).offered("pick_partner") == []


def test_every_team_guesses_but_the_partner_does_not():
    table = BareTable(typed=True).perform(partner=10)
    assert table.offered("guess") == [1, 2, 11, 12, 20, 21, 22]


def test_the_performer_alone_says_which_team_guessed():
    table = BareTable().perform(partner=10)
    assert table.offered("guessed") == table.offered("missed") == [0]
    assert table.offers(0)["guessed"] == (0, 1, 2)


def test_the_team_that_guessed_asks_the_team_on_its_own_right():
    table = BareTable().perform(term="Salz", partner=10).judge(m.Guessed(2))
    assert table.answers(2) == [("S", 2)]
    assert table.last.outcome is Outcome.GUESSED


def test_the_partner_earns_nothing_extra():
    table = BareTable().perform(partner=10).judge(m.Guessed(0))
    assert [len(table.answers(team)) for team in range(3)] == [1, 0, 0]


def test_steals_follow_an_open_round_as_any_other():
    assert BareTable().perform(Mode.MIME, partner=10).judge(m.Missed()).game.turn.step.queue == (1, 2)
    assert BareTable().perform(Mode.EXPLAIN, partner=10).judge(m.Missed()).phase == "reveal"


def test_performer_and_partner_both_draw_while_the_sand_runs():
    table = BareTable().perform(partner=10)
    assert [p.seat for p in table.players if may_draw(table.game, p.seat)] == [0, 10]
    assert not may_draw(table.wait(60).game, 0)


def test_nobody_draws_in_another_mode():
    assert not may_draw(BareTable().perform(Mode.MIME).game, 0)
