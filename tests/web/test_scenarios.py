"""What goes wrong with connections on a real evening."""

import asyncio

import pytest

from codewort.rooms.limits import Limits
from tests.cli.process import eventually, serving
from tests.storage.disk import query
from tests.support.devices import Device, Network
from tests.support.table import seat_table
from tests.web.ink import draw, numbers, picture, start_drawing, stroke
from tests.web.wire import go_silent, seen_connected


@pytest.fixture
def server_options():
    return {"limits": Limits()}


async def twenty_seconds_pass(server, listeners):
    for _ in range(4):
        server.network_clock.advance(5)
        await server.advance(5)
        for device in listeners:
            await device.sync()


async def test_a_performer_silent_for_20_seconds_is_back_with_seat_term_and_true_time(server, table):
    screen = await table.join(screen=True)
    performer = await start_drawing(server, table)
    await draw(performer, range(3))
    seat, guesser = performer.seat, table.guesser
    _held_open = [await go_silent(performer), await go_silent(screen)]

    await twenty_seconds_pass(server, table.connected)
    await guesser.until(lambda: not seen_connected(guesser, performer) and not guesser.view.room.has_screen)
    performer, screen = [await Device(d.network, d.code, d.token).connect() for d in (performer, screen)]

    assert performer.seat == seat and len(seat.terms) == 1
    assert (performer.game.timer.left, performer.game.timer.running) == (40, True)
    assert numbers(screen) == numbers(performer) == [0, 1, 2]
    await draw(performer, [3])
    await screen.until(lambda: numbers(screen) == [0, 1, 2, 3])


async def test_a_phone_on_a_new_network_keeps_receiving_when_its_old_socket_times_out(server, table):
    pen, phone = await start_drawing(server, table), table.guesser
    old = await go_silent(phone)
    await phone.connect()
    await draw(pen, [0])

    await twenty_seconds_pass(server, table.connected)
    async for _ in old:
        pass
    await draw(pen, [1])
    await table.sync()

    assert numbers(phone) == [0, 1]
    assert seen_connected(pen, phone)


async def test_ten_strokes_in_one_burst_arrive_in_order(server, table):
    pen = await start_drawing(server, table)
    # Long and short ones alternate, so that a relay which lets the short overtake is caught.
    burst = [stroke(pen, n, [n, n] * (500 if n % 2 == 0 else 1)) for n in range(10)]
    await asyncio.gather(*map(pen.socket.send_json, burst))
    await pen.sync()
    await table.sync()

    for viewer in table.devices:
        if viewer is not pen:
            assert [list(piece.points) for piece in picture(viewer)] == [sent["points"] for sent in burst]


async def test_32_devices_from_one_address_all_get_in_at_the_same_instant(network):
    teacher = await network.create(setup="classroom")

    async def arrive(number):
        await (await network.join(teacher.code)).do("sit", name=f"Kind {number}")

    await asyncio.gather(*map(arrive, range(32)))
    await teacher.sync()

    assert [seat.connected for seat in teacher.view.room.seats] == [True] * 32


async def test_a_server_killed_in_mid_turn_comes_back_paused_with_its_time_and_drawing(tmp_path):
    async with serving(tmp_path) as first, Network(first.url) as network:
        table = await seat_table(network, rules={"hourglass": 600})
        while (await table.reach("ready")).game.mode != "draw":
            await table.do("skip")
        await table.reach("performing")
        pen, seats = table.performer, [(d.seat.id, d.seat.terms) for d in table.devices]
        await draw(pen, range(5))
        await eventually(
            lambda: query(tmp_path, "SELECT 1 FROM ink WHERE instr(CAST(body AS TEXT), '\"n\":4')")
        )
        reading = query(tmp_path, "SELECT seen FROM clocks")
        await eventually(lambda: query(tmp_path, "SELECT seen FROM clocks") != reading)
        first.kill()

        async with serving(tmp_path, port=first.port):
            for device in table.devices:
                await device.connect()

            assert [(d.seat.id, d.seat.terms) for d in table.devices] == seats
            assert (table.phase, table.game.paused) == ("performing", "restart")
            assert not table.game.timer.running and table.game.timer.left < 600
            assert all(numbers(device) == [0, 1, 2, 3, 4] for device in table.devices)
            await pen.do("resume")
            await draw(pen, [5])
            await table.guesser.until(lambda: numbers(table.guesser)[-1] == 5)
