"""Where a server is reached, and whom it believes."""

import re
from ipaddress import ip_network

import pytest
from aiohttp import WSServerHandshakeError
from yarl import URL

from codewort.rooms.limits import Limits, Rate
from codewort.web.site import Site
from tests.support.devices import Network
from tests.web.wire import refusal

PUBLIC = Site(URL("https://party.test/spiel/"))
ONE_ROOM_EACH = Limits(new_rooms=Rate(1, 0))


def with_site(site, **options):
    return pytest.mark.parametrize("server_options", [{"site": site, **options}])


async def join_url(network, **headers):
    code = (await network.request("POST", "/api/rooms")).json["code"]
    url = (await network.request("GET", f"/api/rooms/{code}", headers=headers)).json["join_url"]
    return url.replace(code, "CODE")


async def gets_a_room(network, *forwarded):
    replies = [await network.request("POST", "/api/rooms", headers={"X-Forwarded-For": f}) for f in forwarded]
    return [reply.status == 201 for reply in replies]


@pytest.mark.parametrize("origin", ["https://other.test", "null", "http://127.0.0.1:1", "{url}.other.test"])
async def test_another_site_s_page_gets_neither_socket_nor_room(server, network, origin):
    host, origin = await network.create(), origin.format(url=server.url)

    with pytest.raises(WSServerHandshakeError) as refused:
        await network.http.ws_connect(f"{server.url}/api/rooms/{host.code}/socket", origin=origin)
    reply = await network.request("POST", "/api/rooms", headers={"Origin": origin})

    assert refused.value.status == 403
    assert refusal(reply) == (403, "bad_origin")


@with_site(PUBLIC)
@pytest.mark.parametrize("origin", ["{url}", "https://party.test"])
async def test_the_server_s_own_page_gets_a_socket(server, network, origin):
    host = await network.create()
    url = f"{server.url}/api/rooms/{host.code}/socket"

    async with network.http.ws_connect(url, origin=origin.format(url=server.url)) as socket:
        await socket.send_json({"type": "hello", "token": host.token})
        assert (await socket.receive_json())["type"] == "view"


@pytest.mark.parametrize(
    "path", ["/", "/r/KWMFS", "/static/version.txt", "/api/rooms/KWMFS/qr.svg", "/nothing"]
)
async def test_every_answer_has_a_policy_that_allows_only_the_server_itself(server, network, path):
    async with network.http.get(server.url + path) as response:
        headers = response.headers
    policy = {
        name: set(rest) for name, *rest in map(str.split, headers["Content-Security-Policy"].split(";"))
    }

    assert policy["default-src"] == policy["frame-ancestors"] == {"'none'"}
    assert policy["script-src"] == policy["style-src"] == {"'self'"}
    assert policy["connect-src"] <= {
        "'self'",
        f"ws://127.0.0.1:{server.port}",
        f"wss://127.0.0.1:{server.port}",
    }
    assert headers["X-Content-Type-Options"] == "nosniff"


async def test_a_host_header_cannot_add_to_the_policy(server, network):
    async with network.http.get(server.url, headers={"Host": "a; script-src *"}) as response:
        assert "*" not in response.headers["Content-Security-Policy"]


@with_site(Site(), limits=ONE_ROOM_EACH)
async def test_a_forwarded_address_is_ignored_unless_a_proxy_is_trusted(network):
    assert await gets_a_room(network, "192.0.2.1", "192.0.2.2") == [True, False]


@with_site(Site(trusted_proxies=(ip_network("198.51.100.0/24"),)), limits=ONE_ROOM_EACH)
async def test_a_forwarded_address_is_ignored_from_anyone_but_the_trusted_proxy(network):
    assert await gets_a_room(network, "192.0.2.1, 198.51.100.1", "192.0.2.2, 198.51.100.1") == [True, False]


@with_site(
    Site(trusted_proxies=(ip_network("127.0.0.1"), ip_network("198.51.100.0/24"))), limits=ONE_ROOM_EACH
)
@pytest.mark.parametrize(
    ("first", "second", "apart"),
    [
        ("192.0.2.1", "192.0.2.2", True),
        ("192.0.2.1, 198.51.100.1", "192.0.2.2, 198.51.100.1", True),
        ("203.0.113.1, 192.0.2.1", "203.0.113.2, 192.0.2.1", False),
        ("192.0.2.1", "::ffff:192.0.2.1", False),
        ("2001:db8::1", "2001:db8::2", False),
        ("2001:db8::1", "2001:db8:0:1::1", True),
        ("unknown", "fe80::1%%", False),
    ],
)
async def test_behind_trusted_proxies_the_nearest_other_address_counts(network, first, second, apart):
    assert await gets_a_room(network, first, second) == [True, apart]


@with_site(PUBLIC)
async def test_the_public_address_is_the_invite_whatever_the_request_says(network):
    assert await join_url(network, Host="other.test") == "https://party.test/spiel/r/CODE"


@pytest.mark.parametrize("path", ["/spiel", "/schule/7b", "/tv", "/r", "/static"])
async def test_any_sub_path_serves_page_assets_and_rooms(start_server, path):
    server = await start_server(site=Site(URL(f"https://party.test{path}/")))
    async with Network(server.url + path) as network:
        host = await network.create()
        for page in ("", "/", "/tv", f"/r/{host.code}"):
            document = (await network.request("GET", page)).body.decode()
            assert re.search('<base href="(.*?)"', document)[1] == f"{path}/"
        assert (await network.request("GET", "/static/version.txt")).status == 200


async def test_only_a_file_with_the_version_in_its_name_may_be_kept(server, network):
    async def caching(path):
        async with network.http.get(server.url + path) as response:
            return response.headers["Cache-Control"]

    version = (await network.request("GET", "/static/version.txt")).body.decode()

    assert "immutable" in await caching(f"/static/main.{version}.js")
    assert await caching("/static/main.0123456789.js") == "no-cache"
    assert await caching("/static/version.txt") == "no-cache"
    assert await caching("/") == "no-store"


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("de-AT,de;q=0.9,en;q=0.8", "de"), ("fr-FR, de;q=0.5", "de"), ("ja", "en"), ("../..", "en"), ("", "en")],
)
async def test_the_page_preloads_the_texts_in_the_browsers_language(network, accepted, language):
    page = await network.request("GET", "/", headers={"Accept-Language": accepted})

    assert page.body.count(b"static/text-") == 1
    assert f"static/text-{language}.".encode() in page.body
