import io
import re
from urllib.parse import urljoin

import aiohttp
import pytest
import segno
from yarl import URL

from codewort.api.limits import MAX_DECK_BYTES
from codewort.decks.limits import MAX_BYTES, MAX_TERM_LENGTH, MAX_TERMS
from codewort.table.messages import encode
from tests.browser.chromium import chromium
from tests.browser.party import Party
from tests.browser.texts import t
from tests.proxy.nginx import trust
from tests.support.table import seat_table
from tests.web.ink import numbers, stroke
from tests.web.wire import refusal, switch_to_polling

pytestmark = pytest.mark.slow


def modules_of(svg):
    return max(re.findall(rb' d="([^"]+)"', svg), key=len)


@pytest.mark.parametrize("path", ["", "/", "/tv", "/r/KWMFS", "/r/KWMFS/tv"])
async def test_every_page_loads_its_assets_from_under_the_public_address(network, public_url, path):
    async with network.http.get(public_url + path) as response:
        page, policy = await response.text(), response.headers["Content-Security-Policy"]
    base, *links = re.findall(r'(?:href|src)="([^"]+)"', page)

    assert re.fullmatch(r"https://127\.0\.0\.1:\d+/spiel", public_url)
    assert urljoin(str(response.url), base) == f"{public_url}/"
    assert f"wss://{response.url.authority}" in policy.split()
    assert len(links) >= 2
    for link in links:
        url = urljoin(f"{public_url}/", link)
        assert url.startswith(f"{public_url}/")
        async with network.http.get(url) as asset:
            assert asset.status == 200


async def test_the_invite_link_and_the_qr_code_are_the_public_address(network, public_url):
    host, expected = await network.create(), io.BytesIO()
    invite = f"{public_url}/r/{host.code}"
    segno.make_qr(invite).save(expected, kind="svg", border=3)

    assert (await host.request("GET", "")).json["join_url"] == invite
    assert modules_of((await host.request("GET", "/qr.svg")).body) == modules_of(expected.getvalue())


@pytest.mark.parametrize("transport", ["socket", "polling"])
async def test_a_turn_with_ink_is_played_through_the_proxy(tmp_path, network, transport):
    table = await seat_table(network)
    if transport == "polling":
        await switch_to_polling(table)
    while (await table.reach("ready")).game.mode != "draw":
        await table.do("skip")
    pen, guesser = (await table.reach("performing")).performer, table.guesser

    await pen.request("POST", "/ink", json=[stroke(pen, n) for n in range(3)])

    await guesser.until(lambda: numbers(guesser) == [0, 1, 2])
    assert (await table.reach("reveal")).game.last.outcome == "guessed"
    log = (tmp_path / "access.log").read_text()
    assert table.code in log and not any(device.token in log for device in table.devices)


async def test_a_browser_makes_and_joins_a_room_without_leaving_the_public_address(public_url):
    visited = []

    async def note_addresses(page):
        page.on("request", lambda request: visited.append(request.url))
        page.on("websocket", lambda socket: visited.append(socket.url.replace("wss:", "https:")))

    options = {"prepare": note_addresses, "ignore_https_errors": True}
    async with chromium() as browser:
        party = Party(browser, f"{public_url}/")
        host = await party.host(t.setups.living_room.name, **options)
        await party.player("Anna", **options)
        await host.sees("Anna")
        await host.tap(t.menu.title)
        assert await host.field(t.invite.link).input_value() == f"{public_url}/r/{party.code}"
        await host.close()

    assert party.errors == []
    assert {"socket", "qr.svg"} <= {URL(url).name for url in visited}
    # The QR code is shown from memory once it has been fetched.
    fetched = [url for url in visited if not url.startswith("blob:")]
    assert [url for url in fetched if not url.startswith(f"{public_url}/")] == []


async def test_a_list_at_its_limits_is_read_and_saved(network):
    host = await network.create()
    terms = [f"{n:05}{'ä' * 43}".ljust(MAX_TERM_LENGTH, "a") for n in range(MAX_TERMS)]
    upload = "\n".join(terms).encode().ljust(MAX_BYTES, b"\n")

    read = await host.request("POST", "/lists", data=io.BytesIO(upload))
    wish = {"title": "Lang", "lang": "de", "entries": read.json["entries"]}
    saved = await host.request("POST", "/decks", data=io.BytesIO(encode(wish).ljust(MAX_DECK_BYTES)))

    assert (saved.status, saved.json.get("terms")) == (201, MAX_TERMS), saved
    assert refusal(await host.request("POST", "/lists", data=io.BytesIO(upload + b"\n"))) == (
        413,
        "too_large",
    )


async def test_limits_count_each_guest_s_own_address_and_not_one_that_they_claim(
    tmp_path, network, public_url
):
    while (await network.request("GET", "/api/rooms/AAAAA")).status != 429:
        pass
    # An allowance comes back with time, so that one of these may get through.
    claims = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(10)]
    assert 429 in [(await network.request("GET", "/api/rooms/AAAAA", headers=c)).status for c in claims]

    neighbour = aiohttp.TCPConnector(ssl=trust(tmp_path), local_addr=("127.0.0.3", 0))
    async with aiohttp.ClientSession(connector=neighbour) as http:
        for _ in range(10):
            async with http.get(f"{public_url}/api/rooms/AAAAA") as response:
                assert response.status == 404
