"""Games that a release has stored at a moment which the fixtures of whole folders do not have.

Each line of the file holds a state that the release's own code reached in random play, and its view.
"""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from codewort.storage.earlier_formats.rooms import upgrade_room
from tests.rooms.bare_room import CARDS, HOST, BareRoom

LINES = Path(__file__).with_name("released-moments.jsonl").read_text("utf-8").splitlines()
MOMENTS = {f"{each['name']}, format {each['format']}": each for each in map(json.loads, LINES)}


def reopened(name):
    room = BareRoom(3, seed=1)
    room.state, _ = upgrade_room(msgspec.json.encode(MOMENTS[name]["state"]), CARDS)
    room.context = replace(room.context, now=MOMENTS[name]["now"])
    return room


def shown(room):
    return json.loads(msgspec.json.encode(room.views()[HOST].game))


@pytest.mark.parametrize("name", MOMENTS)
def test_it_shows_what_the_release_showed_and_goes_on(name):
    room = reopened(name)
    game = shown(room)
    for field, before in MOMENTS[name]["shown"].items():
        assert before.items() <= game[field].items() if isinstance(before, dict) else before == game[field]

    room.restart()
    for _ in range(40):
        if shown(room)["played"] > game["played"] or shown(room)["phase"] == "finished":
            return
        room.step()
    pytest.fail("the turn did not end")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("name", "phase"),
    [("paused drum roll after the time", "performing"), ("paused drum roll of a steal", "stealing")],
)
def test_the_verdict_of_a_paused_drum_roll_can_still_be_taken_back(name, phase, version):
    room = reopened(f"{name}, format {version}")
    room.do(HOST, None, {"type": "resume"})
    performer = room.state.seat(room.state.game.turn.performer)
    room.do(performer.device, performer.id, {"type": "take_back"})
    assert shown(room)["phase"] == phase
    assert shown(room)["round"]["time_up"] or phase == "stealing"


def test_every_team_still_has_its_last_attempt():
    room = reopened("last attempt, format 2")
    room.restart()
    teams = []
    while (game := shown(room))["phase"] == "last_attempt":
        teams.append(game["turn"]["team"])
        room.do(HOST, None, {"type": "skip"})
    assert (sorted(teams), game["phase"]) == ([0, 1, 2], "finished")
