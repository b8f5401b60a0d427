"""No address can take all of a server's space for lists, and its operator hears of it."""

from ipaddress import ip_network

import pytest
from msgspec.structs import replace

from codewort.storage.deck_space import QUIET_SECONDS
from codewort.web.site import Site
from tests.support.server import ROOMY_LIMITS
from tests.web.test_lists import BIRDS, FISH, Owner, written

GREEDY, OTHER, THIRD = "192.0.2.1", "192.0.2.2", "192.0.2.3"


@pytest.fixture
def server_options():
    """A list of six terms takes about 1.1 kB, so an address has space for two and the server for four."""
    limits = replace(ROOMY_LIMITS, address_deck_bytes=2400, deck_bytes=4800)
    return {"limits": limits, "site": Site(trusted_proxies=(ip_network("127.0.0.1"),))}


async def use_up_share(network, address):
    owners = [Owner(network, f"{name}{address[-1]}", address) for name in ("ann", "ben")]
    return [(owner, await owner.add(FISH)) for owner in owners]


async def test_new_secrets_give_an_address_no_more_space(network):
    await use_up_share(network, GREEDY)
    again = Owner(network, "cem", GREEDY)

    refused = await again.call("", written(FISH))

    assert (refused.status, refused.json["reason"], refused.json["detail"]) == (503, "server_full", "address")
    assert await again.titles() == []
    assert (await Owner(network, "dora", OTHER).call("", written(FISH))).status == 201


async def test_copies_and_decks_saved_through_a_room_count_too(network):
    [(owner, key), _] = await use_up_share(network, GREEDY)
    host = await network.create()
    headers = {"Authorization": f"Bearer {host.token}", "X-Forwarded-For": GREEDY}

    copy = await owner.call("/copies", {"key": key, "title": "Kopie"})
    deck = await network.request(
        "POST", f"/api/rooms/{host.code}/decks", headers=headers, json=written(BIRDS)
    )

    assert (copy.json["detail"], deck.json["detail"]) == ("address", "address")


async def test_at_its_share_an_address_can_still_edit_and_make_space(network):
    [(owner, key), _] = await use_up_share(network, GREEDY)
    assert (await owner.call(f"/{key}/revisions/0", written(FISH[::-1]))).status == 200
    await owner.call(f"/{key}/delete", {})
    assert (await owner.call("", written(FISH))).status == 201


async def test_the_operator_is_told_once_an_hour_and_no_address_is_logged_or_stored(server, network, caplog):
    async def warnings_after_two_tries():
        for _ in range(2):
            await Owner(network, "cem", THIRD).call("", written(FISH))
        return [record.message for record in caplog.records if "codewort space" in record.message]

    await use_up_share(network, GREEDY)
    await use_up_share(network, OTHER)
    nearly, full = await warnings_after_two_tries()
    assert "are nearly full" in nearly and "was refused" in full

    server.clock.jump(QUIET_SECONDS)
    assert await warnings_after_two_tries() == [nearly, full, full]
    assert GREEDY not in caplog.text
    assert not any(GREEDY.encode() in file.read_bytes() for file in server.folder.glob("codewort.sqlite3*"))
