"""From naming the performer to the running hourglass, and on to the next team."""

from collections import Counter

import pytest

from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.play import turns
from tests.rules.table import HOST, BareTable, rejected


def rolled_modes(table, times):
    roll = table.game, table.player(table.performer), m.Roll(), table.context()
    return Counter(engine.apply(*roll).phase.mode for _ in range(times))


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_teams_play_clockwise(teams):
    table = BareTable(teams)
    for _ in range(2 * teams):
        table.perform(Mode.EXPLAIN).judge(m.Missed()).proceed()
    assert [played.team for played in table.game.history] == [*range(teams)] * 2


def test_the_turn_passes_on_from_the_performing_team_whoever_earned_the_letter():
    table = BareTable(4).perform(partner=10).judge(m.Guessed(2))
    assert table.game.turn.team == 1


def test_the_player_who_has_performed_least_is_proposed():
    table = BareTable(2).do(0, m.NamePerformer(1))
    for _ in range(8):
        table.perform(Mode.EXPLAIN).judge(m.Missed()).proceed()
    assert [played.performer for played in table.game.history] == [1, 10, 0, 11, 2, 12, 0, 10]


def test_any_member_can_name_another_performer_of_the_team():
    table = BareTable()
    assert table.offered("name_performer") == [0, 1, 2]
    with rejected("bad_choice"):
        table.do(1, m.NamePerformer(10))
    assert table.do(1, m.NamePerformer(2)).offered("roll") == [2]


def test_the_performer_cannot_be_changed_after_the_roll():
    table = BareTable().roll()
    assert table.offered("name_performer") == []
    assert "name_performer" not in table.offers(HOST)


def test_each_mode_has_the_same_chance():
    modes = rolled_modes(BareTable(), 1500)
    assert all(440 < modes[mode] < 560 for mode in Mode)


def test_mime_can_be_taken_off_the_die():
    assert rolled_modes(BareTable(faces=(Mode.DRAW, Mode.EXPLAIN)), 50).keys() == {Mode.DRAW, Mode.EXPLAIN}


@pytest.mark.parametrize("mode", Mode)
def test_the_performer_picks_one_of_the_two_terms_for_the_rolled_mode(mode):
    table = BareTable().roll(mode)
    assert table.offered("pick_term") == [0]
    assert table.offers(0)["pick_term"] == (0, 1)
    term = table.do(0, m.PickTerm(0)).game.turn.round.term
    assert (term.text, term.mode) == ("Eisbär", mode)


@pytest.mark.parametrize("index", [-1, 2])
def test_no_other_term_of_the_card_can_be_picked(index):
    with rejected("bad_choice"):
        BareTable().roll().do(0, m.PickTerm(index))


def test_the_hourglass_waits_until_the_performer_turns_it():
    table = BareTable().roll().do(0, m.PickTerm(0)).wait(600)
    assert (table.phase, table.view.timer) == ("ready", None)
    assert table.offered("turn_hourglass") == [0]


def test_the_hourglass_runs_for_sixty_seconds():
    table = BareTable().perform().wait(59.5)
    assert (table.view.timer.left, table.view.round.time_up) == (0.5, False)
    assert table.wait(0.5).view.round.time_up


def test_a_tick_before_the_deadline_gives_back_the_very_same_game():
    table = BareTable().perform()
    game = table.game
    assert table.wait(30).game is game


def test_only_the_performers_team_guesses_a_plain_term():
    table = BareTable().perform()
    assert table.view.round.guessing == [0]
    with rejected("bad_choice"):
        table.do(0, m.Guessed(1))


def test_the_reveal_ends_by_itself():
    table = BareTable().earn().wait(7.5)
    assert table.phase == "reveal"
    assert table.wait(0.5).phase == "preparing"


def test_the_next_team_can_cut_the_reveal_short():
    table = BareTable().earn()
    assert table.offered("proceed") == [10, 11, 12]
    assert table.do(11, m.Proceed()).phase == "preparing"


def test_a_game_ends_at_the_limit_of_turns(monkeypatch):
    monkeypatch.setattr(turns, "MAX_TURNS", 2)
    table = BareTable().earn().proceed().do(HOST, m.Skip())
    assert (table.phase, table.view.cracked) == ("finished", False)
