"""Together against the game. The players are team 0, with the seats 0, 1 and 2."""

from random import Random

import pytest
from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.computer.levels import Study
from codewort.rules.play import turns
from codewort.rules.state import Outcome
from codewort.words.solver import fitting_words
from tests.rules import table as tables
from tests.rules.table import EVERYDAY_WORDS, HOST, BareTable, rejected

QUICK = {"letters_per_term": 2, "positions": True}
PLAYERS, COMPUTER = 0, 1


def against(level="hard", word="SCHAUKEL", **rules):
    return BareTable(1, words=(word,), computer=level, **QUICK | rules)


def guess(table):
    return table.earn("Donaudampfschiff")


def miss(table):
    return table.perform().judge(m.Missed())


def miss_until_the_last_attempt(table):
    while table.view.phase != "last_attempt":
        miss(table).proceed()
    return table


def its_word(table):
    return table.game.teams[COMPUTER].code_word


def with_players_word(game, word):
    return game.with_team(PLAYERS, replace(game.teams[PLAYERS], code_word=word))


def test_it_hides_an_everyday_word_and_answers_truthfully():
    table = against().earn("Ohr")
    word = its_word(table)
    assert word in EVERYDAY_WORDS and table.view.teams[COMPUTER].code_word is None
    assert table.answers(PLAYERS) == [("O", word.count("O")), ("H", word.count("H"))]


@pytest.mark.parametrize("verdict", ["unknown", "inflected"])
def test_the_players_cannot_overrule_the_dictionary(verdict):
    table = BareTable(1, words=(), computer="easy")
    with rejected(f"{verdict}_word"):
        table.do(0, m.ChooseWord("BLUBBERZ", overrule=True), code_word=verdict)


def test_the_players_take_turn_after_turn_and_perform_in_rotation():
    table = against("easy")
    performers = []
    for _ in range(4):
        performers.append(table.performer)
        guess(table).proceed()
    assert performers == [0, 1, 2, 0]


def test_of_two_players_the_one_who_has_not_opted_out_always_performs():
    table = against().leave(2).opt_out(0)
    assert (table.performer, table.earn().proceed().performer) == (1, 1)


def test_the_turn_waits_with_the_players_when_they_have_all_left():
    table = against().perform().leave(0, 1, 2).proceed()
    assert (table.phase, table.game.turn.team) == ("preparing", PLAYERS)


def test_a_starred_term_is_played_as_any_other():
    table = against().roll()
    assert [term.open for term in table.terms(0)] == [False, False]
    assert table.do(0, m.PickTerm(1)).phase == "ready"


@pytest.mark.parametrize("verdict", [m.Missed(), m.Foul()])
def test_a_term_that_is_not_guessed_earns_it_one_question_and_no_steal(verdict):
    table = against().perform(Mode.DRAW).judge(verdict)
    [question] = table.view.last.computer_questions
    assert (table.phase, table.view.last.questions) == ("reveal", ())
    assert table.answers(COMPUTER) == [(question.letter, "SCHAUKEL".count(question.letter))]


def test_a_skipped_turn_earns_it_nothing_and_leaves_the_beat_alone():
    table = against()
    before = table.view.computer
    assert table.perform().do(HOST, m.Skip()).view.computer == before


def test_the_beat_is_counted_down_for_all_to_see_and_comes_on_top_of_a_miss():
    table = against("hard")
    seen = []
    for play in (guess, guess, guess, guess, miss, miss):
        beat_in = table.view.computer.beat_in
        seen.append((beat_in, len(play(table).last.computer_questions)))
        table.proceed()
    assert seen == [(3, 0), (2, 0), (1, 1), (3, 0), (2, 1), (1, 2)]


def test_with_free_letters_it_waits_for_the_players_to_pick_theirs():
    table = against("normal", free_letters=True)
    table.earn().do(HOST, m.Skip()).proceed().earn().do(1, m.PickLetter("A"))
    assert table.answers(COMPUTER) == []
    assert len(table.do(1, m.PickLetter("B")).answers(COMPUTER)) == 1


@pytest.mark.parametrize(("level", "told"), [("normal", False), ("hard", True)])
def test_only_at_its_hardest_is_it_told_positions(level, told):
    table = miss(against(level))
    [question] = table.last.computer_questions
    assert question.count and bool(question.positions) == table.view.computer.positions == told


def test_its_progress_is_the_number_of_words_that_fit_its_sheet():
    table = against()
    while table.view.phase != "last_attempt":
        assert table.view.computer.fitting == len(fitting_words(table.sheet(COMPUTER), "de")) > 1
        miss(table).proceed()
    assert table.view.computer.fitting == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("rules", [QUICK, {"letters_per_term": 1, "positions": False}])
def test_it_plays_the_same_against_any_other_word_that_fits_its_sheet(level, rules):
    chance = Random(0)
    table = against(level, "ERDBEERE", **rules)
    swaps = 0
    while table.view.phase != "last_attempt":
        before, now = table.game, table.now
        real = miss(table).game
        real_view = table.view
        # Each of these would have given the same answers so far, this turn's included.
        others = [word for word in fitting_words(table.sheet(COMPUTER), "de") if word != "ERDBEERE"]
        for word in chance.sample(others, min(3, len(others))):
            table.game, table.now = with_players_word(before, word), now
            assert miss(table).view == real_view
            swaps += 1
        # And whatever the next answer would be, the question is the same.
        for word in chance.sample(fitting_words(before.teams[COMPUTER].sheet, "de"), 2):
            table.game = with_players_word(before, word)
            assert (
                miss(table).last.computer_questions[0].letter == real_view.last.computer_questions[0].letter
            )
        table.game = real
        table.proceed()
    assert swaps >= 3


def test_before_it_wins_the_players_have_a_last_attempt_and_no_roll():
    table = miss_until_the_last_attempt(against())
    assert table.offered("name_performer") == []
    assert table.offered("attempt") == table.offered("waive_attempt") == [0, 1, 2]
    assert table.offered("roll") == []
    assert table.do(2, m.Attempt(its_word(table))).view.winners == (PLAYERS,)


@pytest.mark.parametrize(
    ("seat", "move"), [(1, m.Attempt("Hausboot")), (1, m.WaiveAttempt()), (HOST, m.Skip())]
)
def test_after_the_last_attempt_it_names_the_word(seat, move):
    table = miss_until_the_last_attempt(against()).do(seat, move)
    assert (table.view.winners, table.view.cracked) == ((COMPUTER,), True)
    assert (table.last.team, table.last.attempt, table.last.outcome) == (COMPUTER, "SCHAUKEL", Outcome.WON)


def test_a_typing_slip_does_not_use_up_the_last_attempt():
    table = miss_until_the_last_attempt(against())
    with rejected("wrong_length"):
        table.do(0, m.Attempt("Haus"))
    assert table.view.phase == "last_attempt"


def test_among_anagrams_it_has_to_try_and_earns_each_try():
    table = against("normal", "BODENART")
    named = []
    while table.phase != "finished":
        miss_until_the_last_attempt(table).do(0, m.WaiveAttempt())
        named.append(table.last.attempt)
        assert table.phase == "finished" or table.offered("roll")
    assert named == ["ABENDROT", "BODENART"]
    assert table.sheet(COMPUTER).attempts == tuple(named[:-1])


def test_the_game_goes_on_if_a_new_dictionary_has_no_word_for_its_sheet(monkeypatch):
    table = miss_until_the_last_attempt(against())
    monkeypatch.setattr(tables, "study_german", lambda *_: Study(0, "", None))
    miss(table.do(0, m.WaiveAttempt())).proceed()
    assert table.view.computer.fitting == 0 and table.offered("roll")


def test_at_the_turn_limit_the_most_letters_lead(monkeypatch):
    monkeypatch.setattr(turns, "MAX_TURNS", 1)
    view = miss(against()).proceed().view
    assert (view.winners, view.cracked) == ((COMPUTER,), False)
