"""Whole random games."""

import pytest

from codewort.rules.state import Outcome
from tests.rules.invariants import check, saved_and_loaded
from tests.rules.random_play import MOVES, RandomPlay

GAMES = 10
MAX_STEPS = 5000


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_random_games_keep_the_invariants_and_survive_saving_at_every_step(teams):
    made, outcomes = set(), set()
    for seed in range(GAMES):
        play = RandomPlay(teams, seed)
        table = play.table
        for _ in range(MAX_STEPS):
            before = table.game = saved_and_loaded(table.game)
            if table.phase == "finished":
                break
            play.step()
            check(table, before)
        assert table.phase == "finished", f"seed {seed} never ends"
        made |= play.made
        outcomes |= {turn.outcome for turn in table.game.history}
    assert made >= MOVES.keys() - {"end_game"}
    assert outcomes == set(Outcome)
