import pytest

from codewort.table.authority import HOST_GRACE_SECONDS


def hosts(table):
    return [device for device in table.connected if device.view.you.host]


async def test_only_the_host_has_the_hosts_controls(table):
    ben = table.devices[1]
    for type, fields in [("start", {}), ("configure", {"teams": 3}), ("lock", {"locked": True})]:
        assert await ben.refused(type, **fields) == "not_allowed"
    await table.reach("performing")
    for type in ("pause", "skip", "foul", "end_game", "to_lobby", "take_host"):
        for by in (None, ben.seat.id):
            assert await ben.refused(type, by=by) == "not_allowed"


async def test_a_pause_holds_the_sand_and_the_moves(table):
    await table.reach("performing")
    await table.advance(10)
    await table.do("pause")
    await table.advance(300)
    assert await table.performer.refused("guessed", by=table.performer.seat.id, team=0) == "not_allowed"
    await table.do("resume")
    assert (table.game.timer.left, table.game.timer.running) == (50, True)


async def test_the_host_skips_a_turn(table):
    await table.reach("picking")
    await table.do("skip")
    assert (table.phase, table.game.turn.team, table.game.last.outcome) == ("preparing", 1, "skipped")


async def test_the_host_changes_a_rival_performer_only_before_the_card_is_drawn(table):
    await table.reach("preparing")
    await table.do("skip")
    ben, dana = table.team(1)
    await table.host.do("name_performer", seat=dana.seat.id)
    await table.do("roll")
    assert table.performer is dana
    assert await table.host.refused("name_performer", seat=ben.seat.id) == "not_allowed"


async def test_removing_the_performer_ends_the_turn_and_leaves_them_a_spectator(table):
    await table.reach("preparing")
    await table.do("skip")
    ben = (await table.reach("performing")).performer
    await table.host.do("remove", seat=ben.seat.id)
    await table.sync()
    assert (table.phase, table.game.last.outcome) == ("reveal", "skipped")
    assert (ben.view.you.seats, ben.view.you.teams) == ([], [])


async def test_the_host_gives_the_rightful_team_its_question_too(server, table):
    server.chance.die = ["draw"]
    await table.play_turn(open=True)
    await table.do("award", team=1)
    last = table.devices[3].game.last
    assert (last.credited, last.awarded) == (0, 1)
    assert [(q.team, q.letter, q.count) for q in last.questions] == [(0, "B", 0), (1, "B", 1)]
    assert await table.host.refused("award", team=1) == "not_allowed"


async def test_the_host_hands_the_role_on_for_good(table):
    anna, ben, *_ = table.devices
    await table.do("hand_on", seat=ben.seat.id)
    assert hosts(table) == [ben]
    assert [seat.name for seat in table.room.seats if seat.host] == ["Ben"]
    assert await anna.refused("start") == "not_allowed"


async def test_a_player_can_take_the_role_from_the_tv_that_made_the_room(network):
    tv = await network.create(screen=True)
    anna, ben = await network.join(tv.code), await network.join(tv.code)
    assert await anna.refused("take_host") == "not_allowed"
    await anna.do("sit", name="Anna")
    await ben.do("sit", name="Ben")
    await anna.do("take_host")
    assert anna.view.you.host
    assert await ben.refused("take_host") == "not_allowed"


async def test_a_connected_player_stands_in_once_the_host_has_been_gone_a_while(table):
    anna, ben, cem, _ = table.devices
    await table.drop(anna)
    await table.advance(HOST_GRACE_SECONDS - 1)
    assert hosts(table) == []
    await table.advance(1)
    assert hosts(table) == [ben]
    await table.drop(ben)
    assert hosts(table) == [cem]


async def test_a_stand_in_hands_the_role_on_until_the_host_is_back(table):
    anna, ben, cem, _ = table.devices
    await table.drop(anna)
    await table.advance(HOST_GRACE_SECONDS)
    assert ben.view.room.host.stand_in
    await table.do("hand_on", seat=cem.seat.id)
    assert hosts(table) == [cem]
    await anna.connect()
    await table.sync()
    assert hosts(table) == [anna]


async def test_the_role_cannot_be_handed_to_a_player_who_is_offline(table):
    anna, ben, *_ = table.devices
    await table.drop(ben)
    assert await anna.refused("hand_on", seat=ben.seat.id) == "bad_choice"


@pytest.mark.parametrize("screen", [False, True])
async def test_a_device_with_no_seat_never_stands_in(table, screen):
    await table.join(screen=screen)
    await table.drop(*table.devices[:4])
    await table.advance(600)
    assert hosts(table) == []


async def test_going_back_to_the_lobby_throws_all_code_words_away(table):
    await table.reach("performing")
    await table.do("to_lobby")
    assert all(device.game is None and not device.view.you.teams for device in table.devices)
    await table.do("start")
    assert [team.has_word for team in table.game.teams] == [False, False]
    assert table.room.wins == (0, 0)
