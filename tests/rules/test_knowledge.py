"""Who may know what, as far as the engine's views decide it."""

import pytest

from codewort.rules import moves as m
from tests.rules.table import HOST, WORDS, BareTable


def knowers(table):
    return {p.seat: [term.text for term in table.terms(p.seat)] for p in table.players if table.terms(p.seat)}


def test_only_the_performer_sees_the_card():
    assert knowers(BareTable().roll()) == {0: ["Eisbär", "Luftschloss"]}


def test_the_partner_sees_the_chosen_term_and_not_the_card():
    table = BareTable().roll().do(0, m.PickTerm(1))
    assert knowers(table) == {0: ["Luftschloss"]}
    assert knowers(table.do(0, m.PickPartner(21))) == {0: ["Luftschloss"], 21: ["Luftschloss"]}


def test_everyone_sees_the_die():
    assert BareTable().roll().view.mode == "draw"


@pytest.mark.parametrize(("seat", "move"), [(0, m.Guessed(0)), (0, m.Foul()), (HOST, m.Skip())])
def test_the_chosen_term_is_public_however_the_turn_ends_and_the_other_never(seat, move):
    view = BareTable().perform().do(seat, move).wait(3).view
    assert view.last.term.text == "Eisbär"
    assert "Luftschloss" not in repr(view)


def test_sheets_and_wrong_attempts_are_public():
    team = BareTable().do(0, m.Attempt("Kochtopf")).earn().view.teams[0]
    assert (team.found, team.sheet.attempts) == ("EE", ("KOCHTOPF",))


@pytest.mark.parametrize(("seat", "move"), [(0, m.Attempt("Mädchen")), (HOST, m.EndGame())])
def test_the_code_words_are_public_once_the_game_ends(seat, move):
    table = BareTable()
    assert [team.code_word for team in table.view.teams] == [None] * 3
    assert tuple(team.code_word for team in table.do(seat, move).view.teams) == WORDS[:3]


@pytest.mark.parametrize(
    ("rules", "asked", "earns"),
    [
        ({}, "", ["E", "L"]),
        ({}, "EL", ["I", "U"]),
        ({}, "EISBAR", ["", "L"]),
        ({"letters_per_term": 2}, "I", ["ES", "LU"]),
        ({"free_letters": True}, "", ["", ""]),
        ({"hints": True}, "MAEDCHN", ["", ""]),
    ],
)
def test_the_card_shows_which_letters_each_term_would_earn(rules, asked, earns):
    assert [term.earns for term in BareTable(**rules).having_asked(0, asked).roll().terms(0)] == earns


def test_no_secret_reaches_a_log_through_a_repr():
    table = BareTable().perform()
    game = table.game
    shown = repr(
        [
            game,
            game.teams,
            game.phase,
            game.performances,
            game.turn.step,
            game.rounds,
            table.context(),
            m.ChooseWord("ERDBEERE"),
        ]
    )
    assert not any(secret in shown for secret in (*WORDS, "Eisbär"))
