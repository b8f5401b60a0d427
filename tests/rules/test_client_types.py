"""The client's types say which fields a phase never leaves null. Random games hold the views to that."""

import runpy
from pathlib import Path

import msgspec
import pytest

from codewort.rules.views.game import game_view
from tests.rules.random_play import RandomPlay

NEVER_NULL = runpy.run_path(str(Path(__file__).parents[2] / "scripts/protocol_types.py"))["NEVER_NULL"]


def is_there(value, path):
    if value is None:
        return False
    if not path:
        return True
    if isinstance(value, list):
        return all(is_there(item, path) for item in value)
    return is_there(value[path[0]], path[1:])


def random_views():
    for seed in range(12):
        play = RandomPlay(teams=2 + seed % 3, seed=seed)
        while play.table.phase != "finished":
            play.step()
            yield msgspec.to_builtins(game_view(play.table.game, play.table.now))


@pytest.mark.slow
def test_a_view_has_all_that_the_clients_types_promise():
    seen = set()
    for game in random_views():
        structs = {"GameView": game, "VerdictView": game["round"] and game["round"]["verdict"]}
        for (name, tag), cases in NEVER_NULL.items():
            struct = structs[name]
            if struct and struct[tag] in cases:
                seen.add(struct[tag])
                for path in cases[struct[tag]]:
                    assert is_there(struct, path.split(".")), f"{path} is null in {struct[tag]}"
    assert seen == {case for cases in NEVER_NULL.values() for case in cases}
