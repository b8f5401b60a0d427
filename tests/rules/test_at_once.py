"""All teams perform in every turn. Team n has the seats 10n to 10n + 2, and 10n performs first."""

import pytest

from codewort.decks.builtin import builtin_deck
from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.context import Player
from codewort.rules.play.attempts import OPENING_SECONDS
from codewort.rules.play.flow import SECONDS_TO_GET_READY, SECONDS_TO_JUDGE, SECONDS_TO_ROLL, SECONDS_TO_TYPE
from codewort.rules.play.questions import SECONDS_TO_PICK
from codewort.rules.state import Outcome
from codewort.rules.views.game import game_view
from tests.rules.table import HOST, WORDS, BareTable, card, rejected


class Together(BareTable):
    def __init__(self, teams=3, **options):
        usual = {"letters_per_term": 2, "faces": (Mode.DRAW,), "cards": [card()] * 9}
        super().__init__(teams, at_once=True, **usual | options)

    def all_do(self, move, teams=None):
        for performance in self.game.performances:
            if teams is None or performance.team in teams:
                self.do(performance.performer, move)
        return self

    def start(self):
        return self.all_do(m.Roll()).all_do(m.PickTerm(0)).all_do(m.TurnHourglass())

    def guess(self, team):
        return self.all_do(m.Guessed(team), [team])

    def play_turn(self, *guessing):
        self.start()
        for team in guessing:
            self.wait(5).guess(team)
        self.wait(60).wait(SECONDS_TO_JUDGE)
        if self.phase == "asking":
            self.wait(SECONDS_TO_PICK)
        return self.proceed()

    def view_of(self, team):
        return game_view(self.game, self.now, team)

    @property
    def phases(self):
        return [self.view_of(team).phase for team in range(len(self.game.teams))]

    @property
    def outcomes(self):
        return [played.outcome for played in self.game.last_turn]


def word_for(team, teams=3):
    return WORDS[(team - 1) % teams]


def test_one_roll_gives_every_team_a_card_of_its_own_for_the_same_mode():
    table = Together(4, cards=builtin_deck("de-standard").cards, faces=tuple(Mode)).all_do(m.Roll())
    cards = [performance.terms for performance in table.game.performances]
    terms = [term for terms in cards for term in terms]
    assert table.phases == ["picking"] * 4
    assert {term.mode for term in terms} == {table.view.mode}
    assert len({term.key for term in terms}) == 8
    assert {sighting.key for sighting in table.game.pile.last} == {term.key for term in terms}


def test_a_short_list_gives_each_team_one_term_rather_than_two_teams_the_same():
    table = Together(4, cards=[card("Ei", "Hut"), card("Uhr", "Oma")])
    for _ in range(3):
        table.all_do(m.Roll())
        assert sorted(each.terms[0].text for each in table.game.performances) == ["Ei", "Hut", "Oma", "Uhr"]
        table.do(HOST, m.Skip())


def test_no_term_is_starred_and_none_can_be_stolen():
    table = Together().all_do(m.Roll()).all_do(m.PickTerm(1)).all_do(m.TurnHourglass())
    assert table.phases == ["performing"] * 3
    assert table.offers(0)["guessed"] == (0,)
    assert table.all_do(m.Missed()).wait(3).outcomes == [Outcome.MISSED] * 3


def test_one_hourglass_runs_on_while_a_team_has_its_drum_roll():
    table = Together().start().wait(10).guess(1).wait(2)
    assert table.phases == ["performing", "drum_roll", "performing"]
    table.do(10, m.TakeBack())
    assert [table.view_of(team).timer.left for team in range(3)] == [48] * 3


def test_a_child_among_the_performers_gives_everyone_the_longer_hourglass():
    table = Together()
    table.seat(Player(p.seat, p.team, child=p.seat == 10) for p in table.players)
    assert table.start().view.timer.limit == 90


def test_the_first_team_to_get_its_term_asks_one_letter_more():
    table = Together().start().wait(10).guess(2).wait(10).guess(0).all_do(m.Missed(), [1]).wait(3)
    assert table.phase == "reveal"
    assert [played.first for played in table.game.last_turn] == [False, False, True]
    assert [[letter for letter, _ in table.answers(team)] for team in range(3)] == [
        list("EI"),
        [],
        list("EIS"),
    ]


def test_the_reveal_takes_as_long_as_the_longest_teams_answers():
    table = Together(4).start()
    for team in range(4):
        table.wait(4).guess(team)
    assert table.wait(3).view.timer.limit == 5 + 3 * 3


def test_a_finished_team_watches_and_its_term_stays_unknown_until_all_are_done():
    table = Together().start().guess(0).wait(3)
    assert table.phases == ["watching", "performing", "performing"]
    assert "Eisbär" not in repr(table.view_of(0)) + repr(table.view)
    assert table.view.at_once.performances[0].outcome is Outcome.GUESSED


def test_what_one_team_does_makes_no_move_of_another_late():
    table = Together().all_do(m.Roll())
    moment = table.game.moment
    table.do(0, m.PickTerm(0)).do(0, m.TurnHourglass())
    assert [table.game.is_current(moment, team) for team in (0, 1, 2, HOST)] == [False, True, True, True]
    table.all_do(m.PickTerm(0), [1, 2]).all_do(m.TurnHourglass(), [1, 2])
    moment = table.game.moment
    table.guess(1).wait(3).guess(2)
    assert [table.game.is_current(moment, team) for team in range(3)] == [True, False, False]


def test_a_teams_view_keeps_its_moment_while_the_others_move_on():
    table = Together().start()
    before = [table.view_of(team).moment for team in range(3)]
    table.guess(1).wait(3)
    after = [table.view_of(team).moment for team in range(3)]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    assert all(table.game.is_current(after[team], sender) for team in range(3) for sender in (team, HOST))


def test_the_roll_waits_for_the_other_teams_but_not_for_long():
    table = Together().do(0, m.Roll()).wait(SECONDS_TO_ROLL - 1)
    assert (table.phase, table.view.at_once.wait.left, table.offered("roll")) == ("preparing", 1, [10, 20])
    assert table.wait(1).phases == ["picking"] * 3


def test_the_roll_waits_longer_for_someone_who_types_an_attempt():
    table = Together().do(11, m.AnnounceAttempt(True)).all_do(m.Roll()).wait(SECONDS_TO_ROLL)
    assert table.phase == "preparing"
    assert table.wait(SECONDS_TO_TYPE - SECONDS_TO_ROLL).phases == ["picking"] * 3


def test_nobody_waits_for_a_team_that_is_not_there():
    table = Together()
    table.away = frozenset({20, 21, 22})
    table.all_do(m.Roll(), [0, 1]).all_do(m.PickTerm(0), [0, 1]).all_do(m.TurnHourglass(), [0, 1])
    assert table.phases == ["performing", "performing", "picking"]
    assert table.guess(0).guess(1).wait(3).outcomes == [Outcome.GUESSED, Outcome.GUESSED, Outcome.SKIPPED]


def test_a_team_mate_performs_for_one_who_is_away_at_the_roll():
    table = Together()
    table.away = frozenset({20})
    table.all_do(m.Roll(), [0, 1]).wait(SECONDS_TO_ROLL)
    assert table.offered("pick_term") == [0, 10, 21]


def test_a_performer_who_dawdles_gets_what_is_left_of_the_hourglass():
    table = Together().all_do(m.Roll()).all_do(m.PickTerm(0), [0, 1]).do(0, m.TurnHourglass())
    assert table.wait(SECONDS_TO_GET_READY).phases == ["performing", "performing", "picking"]
    table.wait(25).do(20, m.PickTerm(0))
    assert (table.phases[2], table.view_of(2).timer.left) == ("performing", 35)


def test_a_term_can_still_be_judged_after_the_hourglass_and_then_counts_as_missed():
    table = Together().start().wait(60).wait(5).guess(1)
    assert table.wait(SECONDS_TO_JUDGE).outcomes == [Outcome.MISSED, Outcome.GUESSED, Outcome.MISSED]


def test_a_pause_stops_the_hourglass_the_drum_rolls_and_the_waits():
    table = Together().start().wait(10).guess(0).wait(1).do(HOST, m.Pause()).wait(500).do(HOST, m.Resume())
    assert [table.view_of(team).timer.left for team in range(3)] == [2, 49, 49]
    table = Together().do(0, m.Roll()).do(HOST, m.Pause()).wait(500).do(HOST, m.Resume())
    assert table.view.at_once.wait.left == SECONDS_TO_ROLL


def test_the_host_says_whose_foul_it_was_and_can_take_it_back():
    table = Together().start()
    with rejected("bad_choice"):
        table.do(HOST, m.Foul())
    assert table.do(HOST, m.Foul(1)).phases == ["performing", "drum_roll", "performing"]
    assert table.do(HOST, m.TakeBack()).phases == ["performing"] * 3


def test_the_hosts_skip_keeps_the_verdicts_that_have_been_given():
    table = Together().start().guess(0).wait(3).guess(1).do(HOST, m.Skip())
    assert table.outcomes == [Outcome.GUESSED, Outcome.GUESSED, Outcome.SKIPPED]


def test_teams_pick_free_letters_side_by_side_and_chance_picks_for_the_slow():
    table = Together(free_letters=True).start().guess(0).wait(1).guess(1).all_do(m.Missed(), [2]).wait(3)
    moment = table.game.moment
    assert (table.phase, table.view.at_once.asking) == ("asking", (0, 1))
    table.do(11, m.PickLetter("E")).do(12, m.PickLetter("R"))
    assert table.game.is_current(moment, 0) and table.view.at_once.asking == (0,)
    assert table.wait(SECONDS_TO_PICK).phase == "reveal"
    assert (len(table.answers(0)), table.answers(1)) == (3, [("E", 4), ("R", 2)])


def test_attempts_stay_sealed_until_the_roll_and_are_opened_together():
    table = Together().do(1, m.Attempt("Kochtopf")).do(21, m.Attempt("Regentag"))
    assert table.view_of(0).turn.attempt == "KOCHTOPF"
    assert "KOCHTOPF" not in repr(table.view) + repr(table.view_of(2))
    assert table.offered("attempt") == [10, 11, 12]
    opened = table.all_do(m.Roll()).view.at_once.performances
    assert [(each.attempt, each.right) for each in opened] == [
        ("KOCHTOPF", False),
        (None, False),
        ("REGENTAG", False),
    ]
    assert table.wait(OPENING_SECONDS).phases == ["picking"] * 3
    assert [table.sheet(team).attempts for team in range(3)] == [("KOCHTOPF",), (), ("REGENTAG",)]


@pytest.mark.parametrize(("guessing", "winners"), [((0, 2), (0, 2)), ((2,), (2,)), ((1,), (0, 2))])
def test_of_several_right_attempts_the_team_with_most_terms_wins(guessing, winners):
    table = Together().play_turn(*guessing)
    table.do(0, m.Attempt(word_for(0))).do(20, m.Attempt(word_for(2))).all_do(m.Roll())
    assert (table.wait(OPENING_SECONDS).view.winners, table.view.cracked) == (winners, True)


def test_a_sealed_attempt_counts_when_the_host_ends_the_game():
    table = Together().do(10, m.Attempt(word_for(1))).do(HOST, m.EndGame())
    assert (table.view.winners, table.view.cracked) == ((1,), True)


def test_a_time_limit_ends_with_sealed_last_attempts_of_all_teams():
    table = Together(minutes=5)
    while table.phase == "preparing":
        table.play_turn(0)
    assert table.phase == "last_attempt" and table.now - 1000 < 5 * 60
    table.do(20, m.Attempt(word_for(2))).do(0, m.WaiveAttempt())
    assert table.offered("attempt") == [10, 11, 12]
    assert table.wait(SECONDS_TO_TYPE).wait(OPENING_SECONDS).view.winners == (2,)


def test_everyone_performs_once_before_anyone_does_twice():
    table = Together(2)
    for _ in range(3):
        table.play_turn()
    assert sorted(played.performer for played in table.game.history) == [0, 1, 2, 10, 11, 12]


def test_a_team_of_one_sits_out_but_can_still_make_attempts():
    table = Together().leave(20, 21)
    assert (table.offered("roll"), 22 in table.offered("attempt")) == ([0, 10], True)
    assert table.all_do(m.Roll(), [0, 1]).phases == ["picking", "picking", "watching"]


def test_a_performer_who_leaves_ends_only_their_own_teams_round():
    assert Together().start().leave(10).phases == ["performing", "watching", "performing"]
