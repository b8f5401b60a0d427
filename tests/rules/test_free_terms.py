"""A term whose performer chooses how to perform it."""

from random import Random

import pytest
from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules.cards import Card, Mode, Stock, Term
from codewort.rules.play.roles import round_drawn_by
from codewort.rules.twists import laps
from codewort.rules.twists.state import LapTwist, Twists
from codewort.rules.views.game import game_view
from tests.rules.table import BareTable, rejected


def free_card(mode, number=0, second_is_free=True):
    plain = Term(f"obwohl {mode} {number}", mode, False, (), hint="although", free=True)
    return Card((plain, Term(f"Igel {mode} {number}", mode, True, (), free=second_is_free)))


CARDS = [free_card(mode, number) for mode in Mode for number in range(8)]


def rolled(mode=Mode.MIME, cards=CARDS, **options):
    return BareTable(cards=cards, typed=True, **options).roll(mode)


@pytest.mark.parametrize("mode", Mode)
def test_the_chosen_mode_decides_the_canvas_clues_and_steals(mode):
    table = rolled()
    assert table.view.free_choice
    assert table.terms(0)[0].modes == tuple(Mode)
    table.do(0, m.PickTerm(0, mode)).do(0, m.TurnHourglass())
    assert (table.view.mode, table.view.free_choice, table.terms(0)[0].modes) == (mode, False, ())
    assert (round_drawn_by(table.game, 0) is not None) == (mode is Mode.DRAW)
    assert ("clue" in table.offers(0)) == (mode is Mode.EXPLAIN)
    assert (table.judge(m.Missed()).phase == "stealing") == (mode is not Mode.EXPLAIN)


def test_a_client_that_cannot_choose_is_told_to_explain_from_the_roll_on():
    table = rolled()
    assert table.view.mode is Mode.EXPLAIN
    assert table.do(0, m.PickTerm(0)).view.mode is Mode.EXPLAIN


def test_the_die_binds_a_term_that_has_its_own_mode():
    table = rolled(cards=[free_card(Mode.MIME, second_is_free=False)])
    assert (table.view.mode, table.view.free_choice) == (Mode.MIME, False)
    assert [term.modes for term in table.terms(0)] == [tuple(Mode), ()]
    with rejected("bad_choice"):
        table.do(0, m.PickTerm(1, Mode.DRAW))


def test_miming_cannot_be_chosen_when_it_is_off_the_die():
    table = rolled(Mode.DRAW, faces=(Mode.DRAW, Mode.EXPLAIN))
    assert table.terms(0)[0].modes == (Mode.DRAW, Mode.EXPLAIN)
    with rejected("bad_choice"):
        table.do(0, m.PickTerm(0, Mode.MIME))


def test_the_partner_of_an_open_round_follows_the_choice():
    table = rolled().do(0, m.PickTerm(1, Mode.DRAW)).do(0, m.PickPartner(10)).do(0, m.TurnHourglass())
    assert round_drawn_by(table.game, 10) is not None


def test_the_hint_is_public_from_the_reveal_on():
    table = rolled().do(0, m.PickTerm(0, Mode.DRAW)).do(0, m.TurnHourglass())
    assert table.terms(0)[0].hint == "although"
    assert table.judge(m.Guessed(0)).view.last.term.hint == "although"


def test_teams_that_play_at_once_choose_for_themselves():
    table = BareTable(2, cards=CARDS, at_once=True)
    performers = [performance.performer for performance in table.game.performances]
    for seat in performers:
        table.do(seat, m.Roll())
    for seat, mode in zip(performers, (Mode.DRAW, Mode.EXPLAIN), strict=True):
        table.do(seat, m.PickTerm(0, mode))
    assert [each.mode for each in table.view.at_once.performances] == [Mode.DRAW, Mode.EXPLAIN]
    assert [game_view(table.game, table.now, team).mode for team in (0, 1)] == [Mode.DRAW, Mode.EXPLAIN]
    assert table.view.mode is Mode.EXPLAIN


def test_a_twist_has_free_terms_explained():
    table = BareTable(2, cards=CARDS, twists=Twists())
    due = replace(table.game, twists=Twists(plain_laps=len(laps.CHANCES)))
    contexts = (replace(table.context(), stock=Stock([], [CARDS]), chance=Random(seed)) for seed in range(40))
    assert {laps.before_turn(due, context).twist.mode for context in contexts} == {Mode.EXPLAIN}

    table.game = replace(table.game, twists=Twists(current=LapTwist("singing", Mode.EXPLAIN), decided_at=0))
    table.do(0, m.Roll())
    assert (table.view.free_choice, table.terms(0)[0].modes) == (False, ())
    with rejected("bad_choice"):
        table.do(0, m.PickTerm(0, Mode.DRAW))
