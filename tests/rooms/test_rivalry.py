"""What the computer says, and what it remembers of a host."""

from codewort.storage.retention import KEEP_RIVALRY, expire
from tests.rooms.test_computer import couple, miss_until_the_last_attempt

OWNER = "the-secret-of-a-host-who-comes-back"
NO_GAMES = {"won": 0, "lost": 0}


def said(table):
    remark = table.game.computer.remark
    return remark and (remark.occasion, remark.number)


async def records(table):
    return (await table.host.request("GET", "/records")).json


async def win(table, server):
    await table.reach("preparing")
    await table.do("attempt", text=(await server.state(table.code)).game.teams[1].code_word)


async def test_its_remarks_follow_the_game_and_wait_for_the_end_of_the_reveal(server, network):
    table = await (await couple(network, server)).reach("choosing")
    assert said(table) == ("new_game", 0)
    await table.do("choose_word", text="Fußball")
    assert said(table) == ("no_record", 0)
    await table.do("attempt", text="Blubberz")
    assert said(table) == ("players_name_wrong", 0)
    await table.play_turn(guessed=False)
    assert said(table) == ("asks_after_miss", 0)
    await table.do("proceed")
    assert said(table) == ("computer_misses", 0)
    await table.reach("performing")
    assert said(table) is None
    await table.do("missed")
    await table.advance(5)
    assert said(table) == ("asks_after_miss", 1)
    assert len({device.view.game.computer.remark for device in table.devices}) == 1


async def test_the_record_and_the_count_of_remarks_outlast_rooms_and_restarts(server, network):
    first = await couple(network, server, owner=OWNER)
    await win(first, server)
    assert said(first) == ("players_win", 0)
    await first.host.do("rename", seat=first.host.seat.id, name="Mia")
    await server.restart()

    second = await (await couple(network, server, owner=OWNER)).reach("choosing")
    assert said(second) == ("new_game", 1)
    await second.reach("preparing")
    assert said(second) == ("record_for_players", 0)
    await miss_until_the_last_attempt(second)
    await second.do("waive_attempt")
    assert said(second) == ("computer_wins", 0)
    assert await records(second) == {"easy": NO_GAMES, "normal": NO_GAMES, "hard": {"won": 1, "lost": 1}}
    await second.do("start")
    await second.reach("preparing")
    assert said(second) == ("record_even", 0)
    assert (await records(await couple(network, server)))["hard"] == NO_GAMES


async def test_two_open_rooms_of_a_host_share_one_record(server, network):
    tables = [await couple(network, server, owner=OWNER) for _ in range(2)]
    for table in tables:
        await win(table, server)
    assert said(tables[1]) == ("players_win", 1)
    assert (await records(tables[0]))["hard"] == {"won": 2, "lost": 0}


async def test_a_game_that_is_broken_off_does_not_count(server, network):
    table = await couple(network, server)
    await table.play_turn(guessed=False)
    await table.do("end_game")
    assert said(table) == ("undecided", 0)
    assert (await records(table))["hard"] == NO_GAMES


async def test_a_host_is_forgotten_after_a_year(server, network):
    await win(await couple(network, server, owner=OWNER), server)
    for seconds, is_kept in ((KEEP_RIVALRY - 60, True), (KEEP_RIVALRY + 60, False)):
        await server.services.store.run(expire, server.clock.date() + seconds, frozenset())
        assert bool(await server.services.store.run(_all_rows)) == is_kept


def _all_rows(db):
    return db.execute("SELECT * FROM rivalries").fetchall()
