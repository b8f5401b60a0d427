"""The limits of an address and of a whole server."""

import asyncio
import gc
import threading
import weakref

import pytest

from codewort.rooms.limits import Limits, Rate
from codewort.rooms.registry import SWEEP_SECONDS, UNLOAD_AFTER_SECONDS
from codewort.serving.workers import MAX_WAITING_FILE_JOBS
from codewort.storage.retention import KEEP_DECK, KEEP_ROOM, KEEP_UNPLAYED_ROOM
from tests.cli.process import eventually
from tests.storage.disk import query
from tests.web.ink import draw, numbers, start_drawing
from tests.web.wire import refusal

SMALL_DECK = {"title": "Tiere", "lang": "de", "entries": [{"text": f"Tier {n}"} for n in range(6)]}


def with_limits(**limits):
    return pytest.mark.parametrize("server_options", [{"limits": Limits(**limits)}])


@pytest.fixture
def server_options():
    return {"limits": Limits()}


async def everyone_leaves(server, devices):
    room = await server.registry.get(devices[0].code)
    for device in devices:
        await device.disconnect()
    await eventually(lambda: not room.in_use)


async def idle(server, seconds):
    server.clock.jump(seconds - SWEEP_SECONDS)
    await server.advance(SWEEP_SECONDS)


async def test_new_rooms_past_an_address_s_allowance_wait_a_minute(server, network):
    for _ in range(int(Limits().new_rooms.burst)):
        assert (await network.request("POST", "/api/rooms")).status == 201
    assert refusal(await network.request("POST", "/api/rooms")) == (429, "too_fast")

    await server.advance(61)

    assert [(await network.request("POST", "/api/rooms")).status for _ in range(2)] == [201, 429]


@with_limits(new_devices=Rate(3, 1))
async def test_new_devices_past_an_address_s_allowance_are_refused(network):
    path = f"/api/rooms/{(await network.create()).code}/devices"

    assert [(await network.request("POST", path)).status for _ in range(4)] == [201, 201, 201, 429]


async def test_an_address_that_guesses_codes_learns_nothing_while_its_players_play_on(server, network):
    host = await network.create()
    for _ in range(int(Limits().wrong_codes.burst)):
        assert refusal(await network.request("GET", "/api/rooms/AAAAA")) == (404, "no_room")

    for headers in ({}, {"Authorization": "Bearer wrong"}):
        for code in ("AAAAA", host.code):
            reply = await network.request("GET", f"/api/rooms/{code}", headers=headers)
            assert refusal(reply) == (429, "too_fast")
    await (await host.connect()).do("lock", locked=False)
    await server.advance(6)
    await network.join(host.code)


async def test_file_jobs_past_an_address_s_allowance_are_refused(network):
    host = await network.create()
    for _ in range(int(Limits().file_jobs.burst)):
        assert (await host.request("POST", "/lists", data="Igel")).status == 200

    assert refusal(await host.request("POST", "/lists", data="Igel")) == (429, "too_fast")


async def test_a_file_job_too_many_is_refused_at_once_and_rooms_play_on(server, network):
    host, gate = await network.create(), threading.Event()
    waiting = asyncio.gather(
        *(server.services.file_worker.run(gate.wait) for _ in range(MAX_WAITING_FILE_JOBS))
    )
    try:
        assert refusal(await host.request("POST", "/lists", data="Igel")) == (503, "busy")
        await host.do("sit", name="Anna")
    finally:
        gate.set()
    await waiting

    assert (await host.request("POST", "/lists", data="Igel")).status == 200


@with_limits(rooms=2)
async def test_a_full_server_refuses_new_rooms_until_an_old_one_expires(server, network):
    leaving, staying = await network.create(), await network.create()
    assert refusal(await network.request("POST", "/api/rooms")) == (503, "server_full")
    await staying.do("sit", name="Anna")

    await everyone_leaves(server, [leaving])
    await idle(server, KEEP_UNPLAYED_ROOM + 2 * SWEEP_SECONDS)

    assert (await network.request("POST", "/api/rooms")).status == 201


@with_limits(deck_bytes=700)
async def test_a_deck_for_which_the_server_has_no_room_is_refused(network):
    host = await network.create()

    assert (await host.request("POST", "/decks", json=SMALL_DECK)).status == 201
    assert refusal(await host.request("POST", "/decks", json=SMALL_DECK)) == (503, "server_full")


@with_limits(deck_bytes=700)
async def test_a_choice_of_decks_for_which_the_server_has_no_room_is_refused(network):
    host = await network.create()

    assert await host.refused("configure", decks=["de-standard", "de-kinder"]) == "server_full"
    await host.do("configure", teams=3)
    assert host.view.room.deck_titles == ("Standard",)


async def test_an_idle_room_leaves_memory_and_comes_back_whole(server, table):
    pen = await start_drawing(server, table)
    await draw(pen, range(3))
    await table.do("pause")
    before, room = pen.game, weakref.ref(await server.registry.get(table.code))
    await everyone_leaves(server, table.devices)

    await server.advance(UNLOAD_AFTER_SECONDS - 1)
    assert server.registry.loaded == 1
    await server.advance(SWEEP_SECONDS + 1)
    gc.collect()
    assert room() is None

    await pen.connect()
    assert (pen.game, numbers(pen)) == (before, [0, 1, 2])


@pytest.mark.parametrize("phase", ["choosing", "preparing"])
async def test_a_timed_game_that_everyone_leaves_is_paused_and_blames_no_restart(server, new_table, phase):
    table = await new_table(2, time_limit=30)
    await table.reach(phase)
    await everyone_leaves(server, table.devices)
    await server.advance(UNLOAD_AFTER_SECONDS + SWEEP_SECONDS)
    assert server.registry.loaded == 0
    await server.advance(600)

    await table.host.connect()
    assert table.game.paused == "host"
    assert 30 * 60 - table.game.time_limit.left <= UNLOAD_AFTER_SECONDS + SWEEP_SECONDS
    await table.do("resume")
    assert table.game.time_limit.running


@pytest.mark.parametrize(("phase", "kept"), [("lobby", KEEP_UNPLAYED_ROOM), ("choosing", KEEP_ROOM)])
async def test_an_idle_room_is_kept_for_its_time_and_no_longer(server, table, phase, kept):
    await table.reach(phase)
    await everyone_leaves(server, table.devices)

    await idle(server, kept - 600)
    assert (await table.host.request("GET", "/view")).status == 200
    await idle(server, 1200)
    assert refusal(await table.host.request("GET", "/view")) == (404, "no_room")


async def test_an_expired_room_leaves_no_row_behind(server, table):
    await draw(await start_drawing(server, table), range(3))
    await server.advance(1)
    await everyone_leaves(server, table.devices)
    await server.advance(600)
    tables = ("rooms", "card_sets", "clocks", "ink")
    assert all(query(server.folder, f"SELECT * FROM {name}") for name in tables)

    await idle(server, KEEP_ROOM + 600)

    assert not any(query(server.folder, f"SELECT * FROM {name}") for name in tables)


async def test_a_room_with_a_device_connected_never_expires(server, table):
    await idle(server, 2 * KEEP_ROOM)

    await table.host.do("lock", locked=True)


async def test_a_deck_is_kept_for_a_year_from_its_last_use(server, network):
    host = await network.create()
    path = f"/decks/{(await host.request('POST', '/decks', json=SMALL_DECK)).json['key']}.csv"

    for _ in range(2):
        await idle(server, KEEP_DECK - 600)
        assert (await host.request("GET", path)).status == 200
    await idle(server, KEEP_DECK + 600)
    assert refusal(await host.request("GET", path)) == (404, "unknown_deck")
