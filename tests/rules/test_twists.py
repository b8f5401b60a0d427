"""Twists in the engine. Team n has the seats 10n to 10n + 2."""

from itertools import groupby, pairwise

import pytest
from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.context import Player
from codewort.rules.play.flow import SECONDS_TO_JUDGE, SECONDS_TO_ROLL
from codewort.rules.state import Outcome, Playing
from codewort.rules.twists.catalogue import TWISTS
from codewort.rules.twists.state import LapTwist, Twists
from tests.rules.table import HOST, BareTable, rejected
from tests.rules.test_at_once import Together

CARDS = builtin_deck("de-standard").cards


def twisted(name, mode=None, teams=3, kind=BareTable, **options):
    """A game whose first lap has this twist."""
    table = kind(teams, cards=CARDS, faces=tuple(Mode), **options)
    twists = Twists(current=LapTwist(name, mode or TWISTS[name].modes[0]), decided_at=0)
    table.game = replace(table.game, twists=twists)
    return table


def start(table):
    for move in (m.Roll(), m.PickTerm(0), m.TurnHourglass()):
        table.do(table.performer, move)
    return table


def skip_laps(table, laps):
    """For each lap, the twist that each of its turns began with."""
    turns_per_lap = 1 if table.game.at_once or table.game.computer else len(table.game.teams)
    twists = []
    for _ in range(laps * turns_per_lap):
        twists.append(table.game.twist)
        table.do(HOST, m.Skip())
        if isinstance(table.game.phase, Playing):
            table.do(HOST, m.Skip())
    return [twists[first : first + turns_per_lap] for first in range(0, len(twists), turns_per_lap)]


def names_seen(twists=Twists(), children=(), **options):  # noqa: B008 (frozen)
    table = BareTable(2, cards=CARDS, twists=twists, **options)
    table.seat(replace(player, child=player.seat in children) for player in table.players)
    return {lap[0].name for lap in skip_laps(table, 80) if lap[0]}


@pytest.mark.parametrize(
    "options", [{"teams": 3}, {"teams": 3, "at_once": True}, {"teams": 1, "computer": "easy"}]
)
def test_now_and_then_a_lap_has_a_twist_which_is_the_same_for_all_its_turns(options):
    laps = skip_laps(BareTable(cards=CARDS, twists=Twists(), **options), 120)
    assert all(len(set(lap)) == 1 for lap in laps)
    twists = [lap[0] for lap in laps]
    assert twists[0] is None
    assert not any(one and next for one, next in pairwise(twists))
    assert max(len(list(run)) for twist, run in groupby(twists) if twist is None) <= 3
    came = [twist for twist in twists if twist]
    assert 30 <= len(came) <= 50
    assert {twist.name for twist in came[: len(TWISTS)]} == set(TWISTS)
    assert all(one.name != next.name for one, next in pairwise(came))
    assert all(twist.mode in twist.rules.modes for twist in came)


def test_a_game_has_no_twists_unless_it_asks_for_them():
    assert skip_laps(BareTable(2, cards=CARDS), 10) == [[None, None]] * 10


@pytest.mark.parametrize(
    ("options", "left_out"),
    [
        ({"twists": Twists(on_paper=True)}, {"fading", "mirror", "fat_pen"}),
        ({"typed": True}, {"singing"}),
        ({"hourglass": None}, {"lightning"}),
        ({"faces": (Mode.DRAW, Mode.EXPLAIN)}, {"slow_motion", "one_hand", "statue"}),
        ({"children": [11]}, {"one_line", "fading", "questions", "few_words", "statue", "lightning"}),
        ({"twists": Twists(for_children=True)}, {name for name, twist in TWISTS.items() if twist.hard}),
    ],
)
def test_a_twist_that_does_not_suit_the_game_is_left_out(options, left_out):
    assert names_seen(**options) == TWISTS.keys() - left_out


def test_a_list_too_short_for_a_lap_in_one_mode_has_no_twists():
    assert skip_laps(BareTable(3, cards=CARDS[:2], twists=Twists()), 10) == [[None] * 3] * 10


def test_all_teams_roll_the_mode_of_the_twist_and_none_gets_a_star():
    for _ in range(10):
        table = twisted("slow_motion")
        table.chance.seed(_)
        for team in range(3):
            assert table.view.twist.name == "slow_motion"
            table.do(10 * team, m.Roll())
            assert table.view.mode is Mode.MIME and not any(term.open for term in table.terms(10 * team))
            table.do(HOST, m.Skip())


def test_a_hard_twist_ends_when_a_child_who_came_late_is_to_perform():
    table = twisted("statue")
    table.seat([*table.players, Player(3, 0, child=True)]).do(0, m.NamePerformer(3)).do(3, m.Roll())
    assert table.view.twist is None


def test_a_hard_twist_ends_when_a_child_takes_the_place_of_an_absent_performer():
    table = twisted("statue", kind=Together)
    table.seat([Player(1, 0, child=True) if each.seat == 1 else each for each in table.players])
    table.away = frozenset({0})
    table.all_do(m.Roll(), [1, 2]).wait(SECONDS_TO_ROLL)
    assert table.game.performances[0].performer == 1
    assert table.view.twist is None


def test_a_corrected_verdict_does_not_decide_the_lap_again():
    table = BareTable(2, cards=CARDS, twists=Twists())
    table.do(HOST, m.Skip()).earn("Eisbär").proceed()
    decided = table.game.twists
    assert table.do(HOST, m.Award(0)).proceed().game.twists == decided


@pytest.mark.parametrize(
    ("name", "text", "allowed"),
    [
        ("single_words", " Tier! ", True),
        ("single_words", "E-Mail", True),
        ("single_words", "Ba\u0308r", True),
        ("single_words", "weißes Tier", False),
        ("single_words", "weiß,groß", False),
        ("single_words", "ein-weißes-Tier", False),
        ("single_words", "weißes_Tier", False),
        ("questions", "Wer wohnt am Pol?!", True),
        ("questions", "Wer? Ein Tier.", False),
    ],
)
def test_a_typed_explanation_is_held_to_the_twist(name, text, allowed):
    table = start(twisted(name, typed=True))
    if allowed:
        assert table.do(0, m.Clue(text)).view.round.lines
    else:
        with rejected("against_twist"):
            table.do(0, m.Clue(text, overrule=True))


def test_rationed_words_are_counted_across_lines_and_guesses_are_free():
    table = start(twisted("few_words", typed=True))
    table.do(0, m.Clue("es ist groß und weiß")).do(1, m.Guess("ein sehr großer Schneemann"))
    assert table.view.twist.progress[0].words_left == 2
    with rejected("against_twist"):
        table.do(0, m.Clue("wohnt am Pol"))
    assert table.do(0, m.Clue("am Pol")).view.twist.progress[0].words_left == 0


def test_each_term_of_a_lightning_round_is_a_round_of_its_own_and_earns_one_letter():
    table = twisted("lightning", letters_per_term=2).do(0, m.Attempt("BLUBBERZ"))
    start(table).wait(10).judge(m.Guessed(0))
    assert table.phase == "performing" and table.view.timer.left == 50
    assert not table.game.history and len(table.terms(0)[0].earns) == 1
    table.wait(10).judge(m.Missed())
    assert table.phase == "performing" and table.view.twist.progress[0].earlier == (True, False)
    table.wait(10).judge(m.Guessed(0))
    turn = table.game.last_turn
    assert table.phase == "reveal" and table.game.turns_played == 1
    assert [len(played.questions) for played in turn] == [1, 0, 1]
    assert [played.attempt for played in turn] == ["BLUBBERZ", None, None]
    assert len({played.round for played in turn}) == len({played.term for played in turn}) == 3
    assert "award" not in table.offers(HOST)


def test_each_term_of_a_lightning_round_is_timed_on_its_own():
    table = start(twisted("lightning"))
    for seconds in (30, 22, 5):
        table.wait(seconds).judge(m.Guessed(0))
    assert [played.seconds for played in table.game.last_turn] == [30, 22, 5]


def test_a_verdict_in_a_lightning_round_can_be_taken_back_before_the_next_term_comes():
    table = start(twisted("lightning"))
    term = table.terms(0)
    table.do(0, m.Guessed(0)).do(0, m.TakeBack())
    assert table.terms(0) == term and table.view.twist.progress[0].earlier == ()


@pytest.mark.parametrize(
    ("ending", "outcome"),
    [
        (lambda table: table.wait(60).judge(m.Missed()), Outcome.MISSED),
        (lambda table: table.wait(58).judge(m.Guessed(0)), Outcome.GUESSED),
        (lambda table: table.judge(m.Foul()), Outcome.FOUL),
        (lambda table: table.do(HOST, m.Skip()), Outcome.SKIPPED),
        (lambda table: table.do(HOST, m.EndGame()), Outcome.SKIPPED),
        (lambda table: table.leave(0), Outcome.SKIPPED),
    ],
)
def test_however_a_lightning_round_ends_its_guessed_terms_count_and_nobody_steals(ending, outcome):
    table = ending(start(twisted("lightning")).judge(m.Guessed(0)))
    assert [played.outcome for played in table.game.history] == [Outcome.GUESSED, outcome]
    assert table.game.history[0].questions and table.phase in ("reveal", "finished")


def test_the_computer_counts_a_lightning_round_as_one_term():
    lightning = start(twisted("lightning", teams=1, computer="easy"))
    lightning.judge(m.Guessed(0)).judge(m.Missed()).judge(m.Missed())
    plain = start(twisted("blind", teams=1, computer="easy")).judge(m.Guessed(0))
    assert lightning.view.computer == plain.view.computer
    missed = start(twisted("lightning", teams=1, computer="easy"))
    missed.judge(m.Missed()).judge(m.Missed()).judge(m.Missed())
    assert len(missed.answers(1)) == len(plain.answers(1)) + 1


def test_all_at_once_each_team_has_its_own_lightning_terms_and_none_earns_more_for_being_first():
    table = twisted("lightning", kind=Together).start()
    table.wait(5).guess(0).guess(1).wait(3).wait(5).guess(0).wait(3)
    assert [each.earlier for each in table.view.twist.progress] == [(True, True), (True,), ()]
    table.wait(60).wait(SECONDS_TO_JUDGE)
    turn = table.game.last_turn
    assert [(played.team, played.encore) for played in turn] == [
        *((0, False), (0, True), (0, True), (1, False), (1, True), (2, False))
    ]
    assert len({played.term.key for played in turn}) == len({played.round for played in turn}) == 6
    assert [len(table.answers(team)) for team in range(3)] == [2, 1, 0]
