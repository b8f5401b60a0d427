"""Crowds, stalled uploads and a sleeping computer."""

import asyncio

import pytest
from msgspec.structs import replace

from codewort.api.limits import MAX_DECK_BYTES
from codewort.rooms.limits import Limits
from codewort.rooms.sleep import LOOK_EVERY_SECONDS
from codewort.web.bodies import LARGE_UPLOADS
from tests.cli.process import eventually
from tests.support.server import ROOMY_LIMITS
from tests.web.wire import open_raw, raw_request, refusal

STALE = {"Authorization": "Bearer of a room that is gone"}


async def test_tabs_that_outlive_their_rooms_learn_it_and_keep_nobody_from_joining(network):
    host = await network.create()

    for tab in range(300):
        reply = await network.request("GET", f"/api/rooms/AAA{tab % 40:02}/poll", headers=STALE)
        assert refusal(reply) == (404, "no_room")

    await network.join(host.code)


async def test_guessing_codes_with_a_token_is_limited_too_and_joins_still_work(network):
    host = await network.create()
    for guess in range(int(Limits().wrong_tokens.burst)):
        await network.request("GET", f"/api/rooms/AA{guess:03}/view", headers=STALE)

    for code in ("BBBBB", host.code):
        reply = await network.request("GET", f"/api/rooms/{code}/view", headers=STALE)
        assert refusal(reply) == (429, "too_fast")
    await network.join(host.code)


async def bytes_to_come_back(server, network, count):
    """What all devices of a room are sent when they reconnect one after the other."""
    devices = [await network.create()]
    devices += [await network.join(devices[0].code) for _ in range(count - 1)]
    for number, device in enumerate(devices[: count * 4 // 10]):
        await device.do("sit", name=f"Gast {number}")
    await server.restart()
    for device in devices:
        await device.disconnect()
        device.received.clear()

    for device in devices:
        await device.connect()
    await server.advance(1)

    for device in devices:
        await device.sync()
        assert all(seat.connected for seat in device.view.room.seats)
    return sum(len(message) for device in devices for message in device.received)


@pytest.mark.slow
@pytest.mark.parametrize("server_options", [{"limits": Limits()}])
async def test_a_hundred_devices_coming_back_cost_at_most_forty_times_the_bytes_of_ten(server, network):
    few = await bytes_to_come_back(server, network, 10)
    many = await bytes_to_come_back(server, network, 100)

    assert many <= 40 * few


async def stall_upload(server, host, size):
    line = f"POST /api/rooms/{host.code}/decks".encode()
    headers = (f"Authorization: Bearer {host.token}".encode(), b"Content-Length: %d" % MAX_DECK_BYTES)
    return await open_raw(server, raw_request(line, *headers) + b" " * size)


@pytest.mark.parametrize("server_options", [{"limits": replace(ROOMY_LIMITS, upload_bytes=150_000)}])
async def test_stalled_uploads_hold_bounded_memory_and_are_closed_within_a_minute(server, network):
    host = await network.create()
    uploads = server.app[LARGE_UPLOADS]
    stalled, stalled_writer = await stall_upload(server, host, 100_000)
    await eventually(lambda: sum(len(upload.body) for upload in uploads) == 100_000)

    surplus, surplus_writer = await stall_upload(server, host, 100_000)
    assert b" 503 " in await surplus.readline()
    assert (await host.request("POST", "/commands", json=host.command("sit", name="Anna"))).status == 200

    server.network_clock.advance(60)
    await asyncio.gather(stalled.read(), return_exceptions=True)
    await eventually(lambda: not uploads)
    stalled_writer.close()
    surplus_writer.close()


@pytest.mark.parametrize("how", ["jump", "sleep"])
async def test_a_shut_lid_pauses_the_turn_with_its_time(server, table, how):
    await table.reach("performing")
    await table.advance(10)

    getattr(server.clock, how)(90)
    await table.advance(LOOK_EVERY_SECONDS)

    assert (table.game.paused, table.game.timer.left, table.game.round.time_up) == ("restart", 50, False)
    await table.performer.do("resume")
    await table.advance(50)
    assert table.game.round.time_up


async def test_a_command_that_arrives_first_after_a_sleep_finds_the_sand_stopped(server, table):
    await table.reach("performing")

    server.clock.jump(90)
    await table.host.do("lock", locked=True)

    assert (table.host.game.paused, table.host.game.timer.left) == ("restart", 60)
