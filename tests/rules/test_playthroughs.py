"""Whole random games."""

import pytest

from codewort.rules.state import Outcome
from codewort.rules.twists.state import Twists
from tests.rules.invariants import check, saved_and_loaded
from tests.rules.random_play import MOVES, RandomPlay

GAMES = 10
MAX_STEPS = 5000


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def play_to_the_end(play):
    table = play.table
    for _ in range(MAX_STEPS):
        before = table.game = saved_and_loaded(table.game)
        if table.phase == "finished":
            return table.game
        play.step()
        check(table, before)
    raise AssertionError("the game never ends")


@pytest.mark.parametrize("teams", [2, slow(3), slow(4)])
def test_random_games_keep_the_invariants_and_survive_saving_at_every_step(teams):
    made, outcomes = set(), set()
    for seed in range(GAMES):
        play = RandomPlay(teams, seed)
        game = play_to_the_end(play)
        made |= play.made
        outcomes |= {turn.outcome for turn in game.history}
    assert made >= MOVES.keys() - {"end_game", "waive_attempt"}
    assert outcomes == set(Outcome)


def test_random_games_against_the_computer_do_so_too_and_have_no_stars_or_steals():
    made, winners = set(), set()
    for seed in range(12):
        play = RandomPlay(1, seed, computer=("easy", "normal", "hard")[seed % 3])
        game = play_to_the_end(play)
        made |= play.made
        winners.add(game.phase.winners)
        assert all(turn.team == 0 and not turn.term.open for turn in game.history if turn.term)
        assert all(turn.credited in (0, None) for turn in game.history)
    assert "waive_attempt" in made and not made & {"pick_partner", "award"}
    assert (1,) in winners


@pytest.mark.parametrize(("teams", "computer"), [(1, "easy"), (2, None), (4, None)])
def test_random_games_with_a_time_limit_do_so_too(teams, computer):
    games = [play_to_the_end(RandomPlay(teams, seed, computer, minutes=5 + seed)) for seed in range(GAMES)]
    assert any(game.time_limit.over and not game.phase.cracked for game in games)


@pytest.mark.parametrize(("teams", "minutes"), [slow(2, None), (3, 5), slow(4, None)])
def test_random_games_with_all_at_once_do_so_too_and_have_no_stars_or_steals(teams, minutes):
    made, history = set(), []
    for seed in range(GAMES // 2):
        play = RandomPlay(teams, seed, minutes=minutes, at_once=True)
        history += play_to_the_end(play).history
        made |= play.made
    assert not made & {"pick_partner", "partner_foul", "award"}
    assert any(played.first for played in history)
    assert all(played.credited in (played.team, None) for played in history)


@pytest.mark.parametrize(
    ("teams", "options"), [slow(2, {"minutes": 60}), slow(3, {"at_once": True}), (1, {"computer": "easy"})]
)
def test_random_games_with_twists_do_so_too(teams, options):
    games = [play_to_the_end(RandomPlay(teams, seed, twists=Twists(), **options)) for seed in range(GAMES)]
    twisted = [played for game in games for played in game.history if played.twist]
    assert len({played.twist for played in twisted}) >= 10
    assert any(played.encore for played in twisted)
    assert not any(played.term.open for played in twisted)
