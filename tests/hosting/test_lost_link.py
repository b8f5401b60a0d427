"""What becomes of a game when its link changes, or when its server goes."""

import pytest

from codewort.hosting.link import INTERRUPTED_SECONDS
from codewort.hosting.link_guests import GUESTS_FILE, KEEP_SECONDS, LinkGuests
from codewort.table.authority import HOST_GRACE_SECONDS
from tests.cli.process import eventually
from tests.hosting.asking import ask
from tests.support.devices import Network
from tests.support.table import seat_table
from tests.web.wire import refusal


@pytest.fixture
async def by_link(laptop):
    """Requests as cloudflared passes them on."""
    laptop.link.open()
    await laptop.link_is("ready")
    async with Network(laptop.server.url) as network:
        network.http.headers["X-Forwarded-For"] = "192.0.2.1"
        yield network


@pytest.fixture
async def call(laptop, by_link):
    """A game whose players, the host among them, have all come by the link."""
    call = await seat_table(by_link, advance=laptop.server.advance)
    await call.reach("performing")
    return call


async def cut_off(laptop):
    async with Network(laptop.server.url) as network:
        return (await ask(network, laptop.key)).json["cut_off"]


async def renew(laptop):
    laptop.link.renew()
    await laptop.link_is("ready")


@pytest.mark.parametrize("loss", ["outage", "death", "renewal"])
async def test_the_sand_stops_when_the_link_is_lost_but_not_for_a_game_at_home(
    laptop, cloudflared, call, table, loss
):
    await table.reach("performing")
    left = call.game.timer.left

    if loss == "outage":
        cloudflared.behave("unconnected")
        await laptop.link_clock.passes(INTERRUPTED_SECONDS)
    elif loss == "death":
        cloudflared.process.kill()
        await laptop.link_is("died")
    else:
        await renew(laptop)
    await laptop.server.services.tasks.finish()
    await table.sync()
    await call.advance(600)

    assert (call.phase, call.game.paused, call.game.timer.left) == ("performing", "restart", left)
    assert table.game.paused is None


async def test_a_room_is_cut_off_until_everyone_is_back_by_the_new_link(laptop, call, table):
    assert await cut_off(laptop) == []
    await renew(laptop)

    for device in list(call.devices):
        assert await cut_off(laptop) == [{"code": call.code, "locked": False}]
        new = await call.join()
        await new.do("claim", seat=device.seat.id)
        await call.sync()
        admitting = next(each for each in call.devices if each.offer("admit"))
        await admitting.do("admit", request=admitting.offer("admit").choices[0])

    assert await cut_off(laptop) == []


async def test_an_onlooker_s_lost_link_stops_no_game(laptop, by_link, table):
    await table.reach("performing")
    await by_link.join(table.code)

    await renew(laptop)
    await laptop.server.services.tasks.finish()
    await table.sync()

    assert table.game.paused is None
    assert await cut_off(laptop) == []


async def test_after_a_restart_the_room_is_named_for_that_evening(laptop, call):
    await laptop.restart()

    assert laptop.link.status.state == "off"
    assert await cut_off(laptop) == [{"code": call.code, "locked": False}]
    laptop.server.clock.sleep(KEEP_SECONDS)
    assert await cut_off(laptop) == []


@pytest.mark.parametrize(("path", "body"), [("/link", {"open": False}), ("/quit", {})])
async def test_a_link_that_was_ended_on_purpose_is_not_missed(laptop, network, call, path, body):
    await ask(network, laptop.key, path, **body)
    await laptop.restart()

    assert await cut_off(laptop) == []


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"\xff": {}}'])
def test_a_damaged_note_of_the_guests_is_passed_over(tmp_path, server, content):
    (tmp_path / GUESTS_FILE).write_bytes(content)

    assert LinkGuests(tmp_path, server.clock).codes() == []


async def test_the_key_unlocks_a_room_whose_host_is_shut_out(laptop, network, call):
    await call.do("lock", locked=True)
    await renew(laptop)
    assert await cut_off(laptop) == [{"code": call.code, "locked": True}]
    assert refusal(await ask(network, laptop.key, "/unlock", code="AAAAA")) == (404, "no_room")

    status = (await ask(network, laptop.key, "/unlock", code=call.code)).json

    assert status["cut_off"] == [{"code": call.code, "locked": False}]
    assert not (await call.join()).view.room.locked


async def test_a_player_who_is_handed_the_room_only_stands_in_until_its_host_is_back(laptop, network, call):
    old = list(call.devices)
    player, host = await call.join(), await call.join()
    await call.drop(*old)
    await player.do("claim", seat=old[1].seat.id)
    [stranded] = (await ask(network, laptop.key)).json["stranded"]
    assert (stranded["device"], stranded["for_good"]) == (player.id, False)

    await (await laptop.server.registry.get(call.code)).recover(player.id)
    await laptop.server.advance(HOST_GRACE_SECONDS)
    await player.sync()
    assert player.view.you.host and player.view.room.host.stand_in

    await host.do("claim", seat=old[0].seat.id)
    await player.sync()
    await player.do("admit", request=player.offer("admit").choices[0])
    await host.sync()
    assert host.view.you.host and not host.view.room.host.stand_in


async def test_a_guest_from_the_internet_is_not_shown_this_computer_s_paths(laptop, network, by_link):
    object.__setattr__(laptop.server.site, "recover_command", ("/home/anna/Codewort", "recover"))
    host = await network.create()
    at_home, far_away = await network.join(host.code), await by_link.join(host.code)
    await host.disconnect()
    await far_away.until(lambda: far_away.view.you.may_recover)

    assert "/home/anna" in (await at_home.request("GET", "/recovery")).json["command"]
    command = (await far_away.request("GET", "/recovery")).json["command"]
    assert command == f"codewort recover {host.code} {far_away.id}"


async def test_every_device_is_told_when_the_host_quits(laptop, network, table):
    await ask(network, laptop.key, "/quit")

    await eventually(lambda: all(b'{"type":"quit"}' in device.received for device in table.devices))
