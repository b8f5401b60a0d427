"""Typed guesses and written explanations. The dictionary's findings are given, not looked up."""

import pytest

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.play.rounds import LINES_KEPT
from codewort.rules.state import Outcome
from tests.rules.table import BareTable, rejected


def performing(mode=Mode.DRAW, partner=None):
    return BareTable(typed=True).perform(mode, partner=partner)


def lines(table):
    return [(line.seat, line.kind, line.text) for line in table.view.round.lines]


def test_nobody_types_in_a_room_that_talks():
    table = BareTable().perform(Mode.EXPLAIN)
    assert table.offered("guess") == table.offered("clue") == []


def test_only_those_who_may_guess_can_type():
    table = performing()
    assert table.offered("guess") == [1, 2]
    assert table.judge(m.Missed()).offered("guess") == [10, 11, 12]


def test_the_partner_cannot_type_the_steal():
    assert performing(partner=10).judge(m.Missed()).offered("guess") == [11, 12]


def test_typing_ends_with_the_sand():
    table = performing(Mode.EXPLAIN).wait(60)
    assert table.offered("guess") == table.offered("clue") == []


def test_a_wrong_guess_is_shown_to_all_and_play_goes_on():
    table = performing().do(1, m.Guess("  weißer \n Hund "))
    assert (table.phase, lines(table)) == ("performing", [(1, "guess", "weißer Hund")])


@pytest.mark.parametrize(("seat", "move"), [(1, m.Guess(" \n")), (0, m.Clue(""))])
def test_an_empty_line_is_refused(seat, move):
    with rejected("empty_text"):
        performing(Mode.EXPLAIN).do(seat, move)


def test_a_right_guess_earns_the_guessers_team_its_letter():
    table = performing(partner=10).do(21, m.Guess("Luftschloss"), correct=True).wait(3)
    assert (table.last.credited, table.answers(2)) == (2, [("L", 2)])


def test_a_right_guess_that_all_have_read_cannot_be_taken_back():
    table = performing().do(1, m.Guess("Eisbär"), correct=True)
    assert (table.phase, table.offered("take_back")) == ("drum_roll", [])


@pytest.mark.parametrize(
    ("mode", "kind"), [(Mode.DRAW, "nod"), (Mode.MIME, "guess"), (Mode.EXPLAIN, "guess")]
)
def test_a_part_of_the_term_gets_the_nod_only_in_draw(mode, kind):
    assert lines(performing(mode).do(1, m.Guess("Eis"), is_part=True)) == [(1, kind, "Eis")]


def test_a_part_gets_no_nod_in_a_steal():
    table = performing().judge(m.Missed()).do(10, m.Guess("Eis"), is_part=True)
    assert lines(table) == [(10, "guess", "Eis")]


def test_the_performer_can_accept_a_guess_that_the_server_missed():
    table = performing(partner=10).do(1, m.Guess("Burg")).do(21, m.Guess("Lufschlos")).wait(60)
    assert table.judge(m.AcceptGuess(1)).last.credited == 2


def test_neither_a_clue_nor_a_barred_teams_guess_can_be_accepted():
    table = performing(Mode.EXPLAIN, partner=10)
    table.do(0, m.Clue("ein Traum")).do(11, m.Guess("Burg")).do(21, m.Guess("Wolke")).do(10, m.PartnerFoul())
    assert table.offers(0)["accept_guess"] == (2,)


def test_in_a_steal_the_teams_first_answer_is_its_answer():
    table = performing().judge(m.Missed()).do(10, m.Guess("Robbe"))
    with rejected():
        table.do(11, m.Guess("Eisbär"), correct=True)
    assert table.judge(m.Missed()).view.round.guessing == [2]


def test_a_steal_that_the_server_does_not_recognise_waits_for_the_performer():
    table = performing().do(1, m.Guess("Robbe")).judge(m.Missed()).do(10, m.Guess("Polarbär")).wait(60)
    assert table.offered("guess") == []
    assert table.offered("accept_guess") == [0]
    assert table.offers(0)["accept_guess"] == (1,)
    table.judge(m.AcceptGuess(1))
    assert (table.last.outcome, table.last.credited) == (Outcome.STOLEN, 1)


def test_the_next_team_to_steal_starts_with_no_answer():
    table = performing().judge(m.Missed()).do(10, m.Guess("Robbe")).judge(m.Missed())
    assert table.offered("accept_guess") == []


def test_a_right_typed_answer_steals_the_term():
    table = performing().judge(m.Missed()).do(12, m.Guess("Eisbär"), correct=True).wait(3)
    assert (table.last.outcome, table.last.credited) == (Outcome.STOLEN, 1)


@pytest.mark.parametrize(("mode", "writers"), [(Mode.EXPLAIN, [0, 10]), (Mode.DRAW, []), (Mode.MIME, [])])
def test_performer_and_partner_write_only_in_explain(mode, writers):
    assert performing(mode, partner=10).offered("clue") == writers


def test_a_clue_that_gives_the_term_away_is_held_back_and_the_words_named():
    with rejected("gives_term_away") as caught:
        performing(Mode.EXPLAIN).do(0, m.Clue("Bären auf dem Eis"), giveaways=("Bären", "Eis"))
    assert caught.value.detail == "Bären Eis"


def test_a_flood_of_guesses_drops_the_oldest_guesses_and_no_clue():
    table = performing(Mode.EXPLAIN).do(0, m.Clue("weißes Raubtier"))
    for n in range(LINES_KEPT + 5):
        table.do(1, m.Guess(str(n)))
    assert [text for _, _, text in lines(table)] == ["weißes Raubtier", *map(str, range(5, LINES_KEPT + 5))]


def test_a_doubtful_clue_is_refused_until_its_writer_overrules():
    table = performing(Mode.EXPLAIN)
    with rejected("doubtful_clue") as caught:
        table.do(0, m.Clue("zum Beispiel", overrule=False), doubtful=("Beispiel",))
    assert caught.value.detail == "Beispiel"
    table.do(0, m.Clue("zum Beispiel", overrule=True), doubtful=("Beispiel",))
    assert lines(table) == [(0, "clue", "zum Beispiel")]


def test_a_giveaway_cannot_be_overruled():
    with rejected("gives_term_away"):
        performing(Mode.EXPLAIN).do(0, m.Clue("Eis", overrule=True), giveaways=("Eis",))


def test_a_near_guess_looks_like_any_other_in_the_public_view():
    near = performing().do(1, m.Guess("Eisbar"), near=True)
    assert near.view == performing().do(1, m.Guess("Eisbar")).view


def test_a_typed_steal_is_named_as_the_answer_and_one_that_ran_out_has_none():
    assert performing().judge(m.Missed()).do(10, m.Guess("Robbe")).view.round.answer == 0
    assert performing().judge(m.Missed()).wait(10).view.round.answer is None
