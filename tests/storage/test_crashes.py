"""How much ink and time a crash can cost. The clock is the test's, so the bounds are exact."""

import pytest

from tests.storage.disk import copy_committed, opened
from tests.support.clock import FakeClock
from tests.support.devices import Device
from tests.web.ink import draw, numbers, start_drawing


async def after_crash(server, device, folder):
    """The device, as it would be back if the server died now."""
    async with opened(copy_committed(server.folder, folder)) as (_, network):
        return await Device(network, device.code, device.token).connect()


async def test_a_crash_at_any_moment_loses_under_a_second_of_ink_and_of_time(server, table, tmp_path):
    pen, per_second = await start_drawing(server, table), 8
    for n in range(3 * per_second):
        await draw(pen, [n])
        await server.advance(1 / per_second)

        back = await after_crash(server, pen, tmp_path / str(n))

        assert numbers(back) == list(range(len(numbers(back))))
        assert n + 1 - len(numbers(back)) < per_second
        assert 0 <= back.game.timer.left - (60 - (n + 1) / per_second) < 1


async def test_a_crash_just_after_a_command_does_not_refill_the_hourglass(server, table, tmp_path):
    await table.reach("performing")
    await table.advance(40)
    await table.guesser.do("shuffle_rack")

    back = await after_crash(server, table.host, tmp_path / "copy")

    assert back.game.timer.left == pytest.approx(20, abs=1)


@pytest.mark.parametrize("uptime", [5.0, 1e6])
async def test_the_time_left_survives_two_crashes_with_a_reboot_between(server, table, tmp_path, uptime):
    await table.reach("performing")
    await table.advance(40)

    first = copy_committed(server.folder, tmp_path / "first")
    async with opened(first, clock=FakeClock(uptime)) as (rebooted, network):
        host = await Device(network, table.code, table.host.token).connect()
        await host.do("resume")
        at_once = await after_crash(rebooted, host, tmp_path / "at_once")
        await rebooted.advance(10)
        later = await after_crash(rebooted, host, tmp_path / "later")

    assert at_once.game.timer.left == pytest.approx(20, abs=1)
    assert later.game.timer.left == pytest.approx(10, abs=1)


async def test_a_clean_stop_loses_no_ink_and_no_time(server, table):
    pen = await start_drawing(server, table)
    await server.advance(10.25)
    await draw(pen, range(3))

    await server.restart()
    await pen.connect()

    assert (numbers(pen), pen.game.timer.left) == ([0, 1, 2], 49.75)
