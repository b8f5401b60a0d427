"""A host's secret comes back after their browser has deleted what the page stored."""

import pytest
from yarl import URL

from codewort.storage.retention import KEEP_DECK
from codewort.web.owner_secret import COOKIE, SECRET_FILE
from codewort.web.site import Site
from tests.web.test_lists import BIRDS, FISH, Owner

ANNA, BEN = "anna" * 16, "ben" * 16


@pytest.fixture
def server(laptop):
    return laptop.server


async def settle(network, *, key=None, cookie=None, **known):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    headers |= {"Cookie": f"{COOKIE}={cookie}"} if cookie else {}
    return (await network.request("POST", "/api/lists/secret", headers=headers, json=known)).json["secret"]


async def test_the_cookie_lasts_as_long_as_a_list_and_goes_to_one_route_of_this_site(server, network):
    async with network.http.post(f"{server.url}/api/lists/secret", json={"secret": ANNA}) as response:
        cookie = response.cookies[COOKIE]
    assert (cookie.value, int(cookie["max-age"]), cookie["path"]) == (ANNA, KEEP_DECK, "/api/lists/secret")
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Strict")


async def test_the_cookie_brings_back_the_secret_unless_the_browsers_own_has_lists(network):
    await Owner(network, "anna").add(BIRDS)
    assert await settle(network, cookie=ANNA) == ANNA
    assert await settle(network, cookie=ANNA, secret=BEN) == ANNA
    await Owner(network, "ben").add(FISH)
    assert await settle(network, cookie=ANNA, secret=BEN) == BEN


async def test_a_browser_with_nothing_or_a_damaged_cookie_gets_a_secret_of_its_own(network):
    secrets = {await settle(network), await settle(network), await settle(network, cookie="short")}
    assert len(secrets - {"short"}) == 3


async def test_the_data_folder_gives_the_secret_to_the_holder_of_the_hosts_key_alone(laptop, network):
    await settle(network, key=laptop.key, secret=ANNA)
    await Owner(network, "anna").add(BIRDS)
    await laptop.server.restart()

    assert await settle(network, key=laptop.key) == ANNA
    assert ANNA not in (await settle(network), await settle(network, key="wrong"))
    assert (laptop.server.folder / SECRET_FILE).stat().st_mode & 0o077 == 0


async def test_a_second_browser_displaces_the_folders_secret_only_by_a_private_link(laptop, network):
    await Owner(network, "anna").add(BIRDS)
    await Owner(network, "ben").add(FISH)
    await settle(network, key=laptop.key, secret=ANNA)

    assert await settle(network, key=laptop.key, secret=BEN) == BEN
    assert await settle(network, key=laptop.key) == ANNA
    assert await settle(network, key=laptop.key, cookie=ANNA, secret=BEN, replaces=ANNA) == BEN
    assert await settle(network, key=laptop.key) == BEN


async def test_behind_a_proxy_the_cookie_has_its_path_and_needs_https(start_server, network):
    public = await start_server(site=Site(public_url=URL("https://example.org/spiel/")))
    origin = {"Origin": "https://example.org"}
    async with network.http.post(f"{public.url}/api/lists/secret", headers=origin, json={}) as response:
        cookie = response.cookies[COOKIE]
    assert (cookie["path"], cookie["secure"]) == ("/spiel/api/lists/secret", True)
