"""Guests on the LAN and through the link, with a real nginx in the place of Cloudflare."""

import pytest

from codewort.table.authority import HOST_GRACE_SECONDS
from tests.cli.process import eventually, has_ended
from tests.hosting.asking import invitation, network_from
from tests.hosting.stand_in import printed_link, sharing
from tests.proxy.nginx import trust
from tests.support.table import NAMES, RoomTable

pytestmark = pytest.mark.slow


async def test_both_kinds_of_guest_play_in_one_room_each_under_their_own_limits(tmp_path, cloudflared):
    cloudflared.use_proxy()
    async with sharing(tmp_path, cloudflared) as server:
        link = await printed_link(server)
        family = server.process.children(recursive=True)
        assert "nginx" in [process.name() for process in family]
        async with (
            await network_from("127.0.0.2", server.url) as at_home,
            await network_from("127.0.0.3", link, trust(cloudflared.folder)) as far_away,
            await network_from("127.0.0.4", link, trust(cloudflared.folder)) as clumsy,
        ):
            table = RoomTable(at_home, await at_home.create())
            for network in (at_home, far_away, far_away):
                table.devices.append(await network.join(table.code))
            for device, name in zip(table.devices, NAMES, strict=False):
                await device.do("sit", name=name)
            await table.play_turn()
            await table.reach("finished")
            assert await invitation(table.host) == await invitation(table.devices[-1]) == (link, "link")

            while (await clumsy.request("GET", "/api/rooms/AAAAA")).status != 429:
                pass
            forged = {"X-Forwarded-For": "192.0.2.1"}
            assert (await clumsy.request("GET", "/api/rooms/AAAAA", headers=forged)).status == 429
            for network in (at_home, far_away):
                assert (await network.request("GET", "/api/rooms/AAAAA")).status == 404
                assert (await network.request("GET", "/api/hosting")).status == 401

    await eventually(lambda: all(map(has_ended, family)))


async def test_a_room_whose_host_came_by_the_link_too_is_whole_again_within_a_minute(
    laptop, cloudflared, network
):
    """The worst case: one player is left on the LAN, so the key cannot recover, and a stand-in must admit."""
    cloudflared.use_proxy()
    laptop.link.open()
    old_link = (await laptop.link_is("ready")).url
    async with await network_from("127.0.0.2", old_link, trust(cloudflared.folder)) as before:
        table = RoomTable(before, await before.create(setup="call"), laptop.server.advance)
        for _ in range(6):
            await table.join()
        on_the_lan = await network.join(table.code)
        table.devices.append(on_the_lan)
        for device, name in zip(table.devices, NAMES, strict=False):
            await device.do("sit", name=name)
        await table.reach("ready")
        seats = [device.seat.id for device in table.devices[:-1]]

        cloudflared.process.kill()
        await laptop.link_is("died")
        await on_the_lan.until(lambda: sum(seat.connected for seat in on_the_lan.view.room.seats) == 1)

    laptop.link.open()
    new_link = (await laptop.link_is("ready")).url
    assert new_link != old_link
    async with await network_from("127.0.0.2", new_link, trust(cloudflared.folder)) as after:
        table.network = after
        table.devices = [on_the_lan]
        for seat in seats:
            await (await table.join()).do("claim", seat=seat)
        await table.advance(HOST_GRACE_SECONDS)
        while table.room.requests:
            admitting = next(device for device in table.devices if device.offer("admit"))
            await admitting.do("admit", request=admitting.offer("admit").choices[0])
            await table.sync()

        assert HOST_GRACE_SECONDS < 60
        assert [len(device.view.you.seats) for device in table.devices] == [1] * 8
        await table.play_turn()
