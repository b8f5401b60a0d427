"""What can be done with the lists and decks of earlier releases."""

import pytest

from tests.storage.disk import opened, query
from tests.storage.test_format import load, seat_again
from tests.storage.write_fixture import OWNER, TERMS
from tests.web.test_lists import FISH, Owner, written

MODES = {term: mode for mode, terms in TERMS.items() for term in terms}


@pytest.mark.parametrize("version", [1, 2])
async def test_a_stored_deck_is_copied_with_its_modes_and_stars(tmp_path, version):
    async with opened(load(tmp_path, version)) as (server, network):
        [(key,)] = query(tmp_path, "SELECT key FROM decks")
        copy = (await Owner(network, "anna").call("/copies", {"key": key})).json["key"]
        original = await server.services.library.deck(key)

        assert {term.text: term.mode for term in original.terms} == MODES
        assert await server.services.library.deck(copy) == original


async def test_a_stored_list_is_exported_in_order_and_its_edit_reaches_a_stored_room(tmp_path):
    async with opened(load(tmp_path, 2)) as (server, network):
        owner = Owner(network, "")
        owner.secret = OWNER
        [(key,)] = query(tmp_path, "SELECT key FROM lists")
        rows = (await owner.call(f"/{key}/terms.csv")).body.decode().splitlines()[1:]
        assert [row.split(";")[0] for row in rows] == list(MODES)

        table = await seat_again(server, network, "lobby")
        await owner.call(f"/{key}/revisions/0", written(FISH, "Fische"))
        await table.do("start")
        assert table.room.deck_titles == ("Fische",)
