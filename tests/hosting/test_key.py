"""The controls belong to whoever holds the key, and to nobody else on loopback."""

import pytest
from yarl import URL

from codewort.hosting.passes import PASS_SECONDS, opening_url
from codewort.web.site import Site
from tests.hosting.asking import ask
from tests.support.devices import Network
from tests.web.wire import refusal

CONTROLS = [
    ("", {}),
    ("/address", {"ip": "198.51.100.7"}),
    ("/link", {"open": True}),
    ("/unlock", {"code": "AAAAA"}),
    ("/quit", {}),
]


def pass_in(url):
    return url.fragment.partition("pass=")[2]


async def test_a_pass_buys_the_key_once(laptop, network):
    url = laptop.opening_url("tv#new")

    assert str(url).startswith(f"{network.url}/tv#new&pass=")
    assert laptop.key not in str(url)
    assert (await ask(network, pass_in(url), "/key")).json == {"key": laptop.key}
    assert refusal(await ask(network, pass_in(url), "/key")) == (401, "bad_token")


async def test_an_old_pass_buys_nothing(laptop, network):
    url = laptop.opening_url()
    laptop.server.clock.jump(PASS_SECONDS)

    assert refusal(await ask(network, pass_in(url), "/key")) == (401, "bad_token")


@pytest.mark.parametrize("given", ["", ".", "1.2", "ä"])
async def test_what_is_no_pass_buys_nothing(network, given):
    assert refusal(await ask(network, given, "/key")) == (401, "bad_token")


async def test_neither_loopback_nor_hosting_a_room_nor_a_pass_gives_a_control(laptop, network, table):
    for token in ("", table.host.token, pass_in(laptop.opening_url())):
        for path, body in CONTROLS:
            assert refusal(await ask(network, token, path, **body)) == (401, "bad_token")

    assert (laptop.quits, laptop.reports) == (0, [])


async def test_the_key_quits_the_server(laptop, network):
    assert (await ask(network, laptop.key, "/quit")).status == 204
    assert laptop.quits == 1


async def test_a_public_server_has_no_controls_even_for_the_key(start_server):
    server = await start_server(site=Site(URL("https://party.test/")))
    key = server.site.host_key
    async with Network(server.url) as network:
        assert (
            await ask(network, pass_in(opening_url(URL(server.url), key, server.clock)), "/key")
        ).status == 401
        for path, body in CONTROLS:
            assert refusal(await ask(network, key, path, **body)) == (403, "not_allowed")


async def test_a_device_is_listed_as_stranded_once_nobody_is_left_to_agree(laptop, network, table):
    await table.reach("ready")
    new = await table.join()
    await new.do("claim", seat=table.host.seat.id)
    assert (await ask(network, laptop.key)).json["stranded"] == []

    await table.drop(*table.devices[:-1])

    stranded = (await ask(network, laptop.key)).json["stranded"]
    assert stranded == [{"code": table.code, "device": new.id, "names": ["Anna"], "for_good": True}]


async def test_a_device_that_asks_to_replace_a_lost_teacher_is_listed_until_it_has(laptop, network):
    teacher = await network.create(setup="classroom", screen=True)
    new = await network.join(teacher.code, screen=True)
    await teacher.disconnect()
    await new.until(lambda: new.view.you.may_recover)
    assert (await ask(network, laptop.key)).json["stranded"] == []

    await new.request("GET", "/recovery")
    assert (await ask(network, laptop.key)).json["stranded"] == [
        {"code": new.code, "device": new.id, "names": [], "for_good": True}
    ]

    await (await laptop.server.registry.get(new.code)).recover(new.id)
    assert (await ask(network, laptop.key)).json["stranded"] == []


async def test_a_pass_for_an_earlier_server_buys_nothing(server, network):
    url = opening_url(URL(network.url), "an earlier key", server.clock)

    assert refusal(await ask(network, pass_in(url), "/key")) == (401, "bad_token")
