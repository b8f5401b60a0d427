"""A command counts only in the game or lobby in which it was made."""

from contextlib import suppress

import pytest

from codewort.table.refusal import Refused
from tests.rooms.any_action import any_action
from tests.rooms.bare_room import HOST, VARIANTS, BareRoom, carry_out, make_command

JOINING = ("sit", "claim")


def go_on_to_the_next_game_or_lobby(room):
    if room.state.game is None:
        room.do(HOST, None, {"type": "start"})
    elif room.chance.random() < 0.5:
        room.do(HOST, None, {"type": "to_lobby"})
    else:
        while room.views()[HOST].game.phase == "choosing":
            room.step()
        with suppress(Refused):
            room.do(HOST, None, {"type": "end_game"})
        room.do(HOST, None, {"type": "start"})


@pytest.mark.parametrize("settings", [{}, *VARIANTS, {"at_once": True}])
def test_any_command_that_arrives_a_game_later_is_refused_or_harmless(settings):
    room = BareRoom(2, seed=17, **settings)
    held_back = []
    refused = set()
    for _ in range(6):
        made_now = []
        for _ in range(25):
            for view in room.views():
                seat, action = any_action(room, view, room.chance)
                made_now.append((view.you.device, action["type"], make_command(room.state, seat, action)))
            for device, type, command in room.chance.sample(held_back, min(20, len(held_back))):
                try:
                    after = carry_out(room.state, device, command, room.context)
                except Refused as refusal:
                    assert refusal.reason == "other_game" or type in JOINING
                    refused.add(type)
                else:
                    assert type in JOINING
                    assert set(room.state.seats) <= set(after.seats)
                    assert after.game == room.state.game or after.seats != room.state.seats
            if room.state.game:
                room.step()
        held_back += made_now
        go_on_to_the_next_game_or_lobby(room)
    assert {"to_lobby", "end_game", "pause", "remove"} <= refused


@pytest.mark.parametrize("type", ["to_lobby", "end_game", "start", "pause", "resume"])
async def test_a_hosts_tap_from_the_last_game_leaves_the_rematch_alone(table, type):
    await table.reach("finished")
    tap = table.host.command(type, by=None) | {"era": table.room.era}
    await table.reach("performing")

    assert (await table.host.submit(tap)).reason == "other_game"
    assert (table.phase, table.game.paused) == ("performing", None)


async def test_a_client_that_names_no_era_is_served(table):
    await table.reach("performing")
    await table.do("to_lobby")
    assert table.phase == "lobby"
