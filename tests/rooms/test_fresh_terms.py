"""Terms stay fresh from game to game and from room to room, and a large deck costs a command nothing."""

import pytest

from codewort.decks.builtin import builtin_deck
from codewort.storage.retention import KEEP_ROOM, KEEP_SEEN_TERM, expire
from tests.rooms.test_own_decks import draw_cards, save
from tests.storage.disk import query
from tests.support.table import NAMES, RoomTable

OWNER = "a" * 40
WORDS = [{"text": f"Wort{number}x", "mode": "draw"} for number in range(24)]


@pytest.fixture
def server_options():
    return {}


async def evening(server, network, deck=None, **wish):
    host = await network.create(**wish)
    deck = deck or await save(host, WORDS)
    await host.do("configure", decks=[deck])
    for place in range(4):
        await host.do("sit", name=NAMES[place], team=place % 2)
    return RoomTable(network, host, server.advance), deck


async def offered(table, count):
    """The terms on the next cards, at a device that holds all seats."""
    terms = []
    for _ in range(count):
        await table.reach("picking")
        terms += [term.text for seat in table.host.view.you.seats for term in seat.terms]
        await table.do("skip")
    return terms


async def test_a_hosts_new_room_starts_with_what_they_have_not_played(server, network):
    monday, deck = await evening(server, network, owner=OWNER)
    first = await offered(monday, 6)
    await server.restart()
    friday, _ = await evening(server, network, deck, owner=OWNER)

    assert sorted(first + await offered(friday, 6)) == sorted(word["text"] for word in WORDS)


async def test_two_open_rooms_of_a_host_share_what_has_been_seen(server, network):
    one, deck = await evening(server, network, owner=OWNER)
    other, _ = await evening(server, network, deck, owner=OWNER)
    assert len({*await offered(one, 6), *await offered(other, 6)}) == len(WORDS)


async def test_what_one_host_has_played_is_fresh_for_another(server, network):
    mine, deck = await evening(server, network, owner=OWNER)
    await offered(mine, 12)
    theirs, _ = await evening(server, network, deck, owner="b" * 40)
    await offered(theirs, 1)

    assert all(each.spare for each in (await server.state(theirs.code)).game.pile.last)


async def test_a_room_with_no_known_host_stays_fresh_over_a_restart_and_other_decks(server, network):
    table, deck = await evening(server, network)
    first = await offered(table, 6)
    await server.restart()
    await table.host.connect()
    await table.do("to_lobby")
    await table.do("configure", decks=[await save(table.host, WORDS[::-1]), deck])

    assert len({*first, *await offered(table, 6)}) == len(WORDS)


async def test_the_record_goes_with_a_room_that_has_no_known_host_and_else_after_a_year(server, network):
    for wish in ({}, {"owner": OWNER}):
        await offered((await evening(server, network, **wish))[0], 1)
    left = []
    for seconds in (0, KEEP_ROOM + 1, KEEP_SEEN_TERM + 1):
        await server.services.store.run(expire, server.clock.date() + seconds, frozenset())
        left += query(server.folder, "SELECT count(*) FROM seen_terms")
    assert left == [(4,), (2,), (0,)]


async def test_what_a_command_writes_does_not_grow_with_the_deck(server, new_table):
    written = []
    for count in (24, 6000):
        table = await new_table()
        deck = await save(table.host, [f"Wort{number:04}x" for number in range(count)])
        await table.do("configure", decks=[deck])
        await draw_cards(table, 2)
        await table.reach("preparing")
        log = server.folder / "codewort.sqlite3-wal"
        query(server.folder, "PRAGMA wal_checkpoint(TRUNCATE)")
        await table.do("roll")
        [(snapshot,)] = query(server.folder, "SELECT length(state) FROM rooms WHERE code = ?", table.code)
        written.append((snapshot, log.stat().st_size))

    (small, small_log), (large, large_log) = written
    assert abs(large - small) < 50
    assert 0 < large_log <= 2 * small_log


async def test_a_built_in_deck_gives_no_code_words(server, table):
    assert any(len(term.text) == 8 for term in builtin_deck("de-standard").terms)
    assert (await server.registry.get(table.code)).cards.code_words("de") == ()
