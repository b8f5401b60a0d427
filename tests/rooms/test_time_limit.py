"""A room with a time limit, on real sockets."""

import pytest

from codewort.rooms.sleep import LOOK_EVERY_SECONDS
from tests.support.table import CODE_WORDS

MINUTE = 60


async def reach_the_last_attempts(table):
    await table.reach("preparing")
    while table.game.phase != "last_attempt":
        await table.advance(MINUTE)
        await table.do("skip")


async def test_no_set_up_has_a_limit_by_itself_and_a_preset_leaves_it_alone(network):
    host = await network.create(setup="classroom")
    assert (host.view.room.preset, host.view.room.settings.time_limit) == ("classic", None)
    await host.do("configure", time_limit=30)
    await host.do("configure", preset="quick")
    assert (host.view.room.preset, host.view.room.settings.time_limit) == ("quick", 30)
    await host.do("configure", time_limit=None)
    assert host.view.room.settings.time_limit is None


@pytest.mark.parametrize("minutes", [0, 4, 241, 7.5, "30"])
async def test_an_impossible_limit_is_refused(network, minutes):
    host = await network.create()
    assert await host.refused("configure", time_limit=minutes) == "malformed"


async def test_a_timed_game_awaits_each_last_attempt_is_tallied_once_and_a_rematch_has_all_its_time(
    new_table,
):
    table = await new_table(3, time_limit=5)
    await reach_the_last_attempts(table)
    first = table.game.turn.team
    await table.do("attempt", text=CODE_WORDS[table.game.teams[first].target])
    absent = table.game.turn.team
    if table.host in table.team(absent):
        await table.do("waive_attempt")
        absent = table.game.turn.team
    await table.drop(*table.team(absent))
    [awaited] = table.room.awaited
    assert (awaited.role, awaited.team, awaited.connected) == ("team", absent, False)
    assert "skip" in [way.type for way in table.host.view.you.ways_on]
    while table.phase != "finished":
        await table.do("skip")
    await table.advance(MINUTE)
    assert table.room.wins == tuple(int(team == first) for team in range(3))

    await table.do("start")
    assert (table.game.time_limit.left, table.game.time_limit.last_round) == (5 * MINUTE, False)


async def test_no_time_passes_while_the_server_is_down_however_often(server, new_table):
    table = await new_table(2, time_limit=30)
    await table.reach("preparing")
    await table.advance(10)
    for _ in range(2):
        await server.stop()
        server.clock.jump(60 * MINUTE)
        await server.start()
        for device in table.devices:
            await device.connect()
        await table.advance(5)
        assert (table.game.paused, table.game.time_limit.left) == ("restart", 30 * MINUTE - 10)
    await table.do("resume")
    assert table.game.time_limit.running


@pytest.mark.parametrize("how", ["sleep", "jump"])
async def test_no_time_passes_while_the_computer_sleeps(server, new_table, how):
    table = await new_table(2, time_limit=30)
    await table.reach("choosing")
    await table.advance(10)
    getattr(server.clock, how)(60 * MINUTE)
    await table.advance(LOOK_EVERY_SECONDS)
    assert (table.game.paused, table.game.time_limit.left) == ("restart", 30 * MINUTE - 10)
    await table.do("resume")
    assert table.game.time_limit.running
