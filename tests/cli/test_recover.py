import asyncio
import signal

import pytest

from tests.cli.process import run, serving
from tests.support.devices import Network
from tests.support.table import NAMES
from tests.web.wire import refusal


@pytest.fixture
async def process(tmp_path):
    async with serving(tmp_path) as process:
        yield process


@pytest.fixture
async def network(process):
    async with Network(process.url) as network:
        yield network


@pytest.fixture
async def phones(network):
    """The one phone of a game, and another that has asked for one of its seats."""
    old = await network.create(setup="one_phone")
    for name in NAMES[:4]:
        await old.do("sit", name=name)
    await old.do("start")
    new = await network.join(old.code)
    await new.do("claim", seat=new.view.room.seats[0].id)
    return old, new


async def dies(old, new):
    await old.disconnect()
    await new.until(lambda: not any(seat.connected for seat in new.view.room.seats))


async def failure(*arguments):
    result = await run("recover", *arguments)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    return line


async def test_the_server_s_machine_gives_a_room_whose_only_device_died_to_a_new_one(tmp_path, phones):
    old, new = phones
    await dies(old, new)

    result = await run("recover", new.code.lower(), new.id, "--data-dir", tmp_path)

    assert (
        result.stdout == f"Device {new.id} now has the lost device's seats, and is the host of {new.code}.\n"
    )
    await new.sync()
    assert len(new.view.you.seats) == 4 and new.view.you.host
    assert [takeover.by for takeover in new.view.room.takeovers] == ["server"] * 4
    await new.do("deal_word", team=0)


async def test_a_device_that_replaces_only_a_guest_is_told_that_it_stands_in(tmp_path, network):
    host = await network.create(setup="one_phone")
    guest = await network.join(host.code)
    for device, name in zip((host, host, guest, guest), NAMES[:4], strict=True):
        await device.do("sit", name=name)
    await host.do("start")
    new = await network.join(host.code)
    await new.do("claim", seat=new.view.room.seats[-1].id)
    await guest.disconnect()
    await dies(host, new)

    result = await run("recover", new.code, new.id, "--data-dir", tmp_path)

    assert result.stdout.endswith(f"and stands in for the host of {new.code}.\n")


async def test_the_command_that_the_new_device_shows_works_in_a_bare_shell(phones):
    old, new = phones
    assert refusal(await new.request("GET", "/recovery")) == (403, "not_allowed")
    await dies(old, new)

    command = (await new.request("GET", "/recovery")).json["command"]
    shell = await asyncio.create_subprocess_shell(command, env={"PATH": ""}, cwd="/")

    assert await shell.wait() == 0
    await new.sync()
    assert len(new.view.you.seats) == 4


async def test_a_recovery_that_cannot_be_made_says_why(tmp_path, phones):
    (old, new), folder = phones, ("--data-dir", tmp_path)

    assert "still connected" in await failure(new.code, new.id, *folder)
    await dies(old, new)
    assert "No device with that number" in await failure(new.code, 99, *folder)
    for code in ("AAAAA", "/?"):
        assert "no room with that code" in await failure(code, new.id, *folder)


async def test_coming_from_the_server_s_own_address_recovers_nothing(phones):
    old, new = phones
    await dies(old, new)

    assert refusal(await new.request("POST", "/recover", json={"device": new.id})) == (401, "bad_token")


async def test_guests_who_guess_codes_through_a_local_proxy_do_not_block_a_recovery(
    tmp_path, network, phones
):
    old, new = phones
    await dies(old, new)
    while (await network.request("GET", "/api/rooms/AAAAA")).status != 429:
        pass

    assert (await run("recover", new.code, new.id, "--data-dir", tmp_path)).returncode == 0


async def test_recover_says_when_no_server_runs(tmp_path, process):
    await process.stop(signal.SIGTERM)

    assert "No Codewort server is running" in await failure("KWMFS", 1, "--data-dir", tmp_path)
