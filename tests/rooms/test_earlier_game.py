"""The recap of a game stays within reach until the next one ends."""

from tests.web.ink import draw, start_drawing


async def test_the_recap_and_its_drawings_outlast_a_rematch_and_a_game_that_is_dropped(server, table):
    await draw(await start_drawing(server, table), range(2))
    round = table.game.round.id
    artist = table.performer
    await table.reach("finished")
    routes = ("/recap", "/terms", f"/drawings/{round}")
    at_the_end = [(await table.host.request("GET", route)).json for route in routes]

    await table.reach("performing")
    await table.do("to_lobby")
    await table.do("configure", lang="en")
    await artist.do("remove", seat=artist.seat.id)
    await table.sync()

    assert [(await table.host.request("GET", route)).json for route in routes] == at_the_end
    assert at_the_end[2]["ink"]
    assert table.room.has_recap
    assert len(table.room.former_seats) == 1


async def test_the_next_game_that_ends_replaces_it(server, table):
    await draw(await start_drawing(server, table), range(2))
    round = table.game.round.id
    await table.reach("finished")
    await table.reach("preparing")
    await table.do("end_game")

    assert (await table.host.request("GET", "/recap")).json["game"]["cracked"] is False
    await table.do("to_lobby")
    assert (await table.host.request("GET", f"/drawings/{round}")).json["ink"] == []


async def test_there_is_none_before_a_game_has_ended(table):
    await table.reach("performing")
    assert not table.room.has_recap
    assert (await table.host.request("GET", "/recap")).status == 403
