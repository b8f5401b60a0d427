"""Whoever loses or gains something by another's action is told."""

from tests.support.table import CODE_WORDS


def told(table):
    notices = {index: device.view.you.notice for index, device in enumerate(table.devices)}
    return {index: (notice.kind, *notice.names) for index, notice in notices.items() if notice}


async def asks(table, type, **fields):
    """The id of a request by a new device."""
    device = await table.join()
    await device.do(type, **fields)
    return device.view.room.requests[-1].id


async def test_a_latecomer_is_told_the_answer(table):
    await table.reach("preparing")
    await table.do("decline", request=await asks(table, "sit", name="Zoe"))
    await table.do("admit", request=await asks(table, "sit", name="Yan"))
    assert told(table) == {4: ("declined", "Zoe"), 5: ("seated", "Yan")}


async def test_a_removed_player_is_told_and_one_who_leaves_is_not(table):
    anna, ben, cem, _ = table.devices
    await cem.do("remove", seat=cem.seat.id)
    await anna.do("remove", seat=ben.seat.id)
    await table.sync()
    assert told(table) == {1: ("removed", "Ben")}


async def test_a_device_that_lost_its_seat_while_offline_is_told_on_its_return(table):
    _, ben, _, dana = table.devices
    await table.drop(ben)
    await dana.do("admit", request=await asks(table, "claim", seat=ben.seat.id))
    await ben.connect()
    assert told(table) == {1: ("seat_moved", "Ben")}


async def test_a_takeover_is_news_to_those_who_were_in_the_room(table):
    ben, dana = (await table.reach("preparing")).team(1)
    await table.drop(ben, dana)
    await table.do("admit", request=await asks(table, "claim", seat=ben.seat.id))
    await table.join()
    assert told(table) == dict.fromkeys((0, 2, 4), ("host_gave_seat", "Ben"))


async def test_only_team_mates_are_told_that_the_code_word_was_changed(table):
    await table.reach("choosing")
    for word in CODE_WORDS[:2]:
        assert told(table) == {}
        await table.host.do("choose_word", text=word, overrule=True)
        await table.sync()
    assert told(table) == {2: ("word_changed",)}


async def test_a_new_host_is_told(table):
    await table.do("hand_on", seat=table.devices[1].seat.id)
    assert told(table) == {1: ("made_host",)}


async def test_a_notice_does_not_outlast_its_game(table):
    await table.reach("preparing")
    await table.do("decline", request=await asks(table, "sit", name="Zoe"))
    await table.do("to_lobby")
    assert told(table) == {}


async def test_a_latecomer_who_misses_the_rematch_is_told_to_ask_again_and_not_that_anyone_declined(table):
    await table.reach("finished")
    away, unwanted = await table.join(), await table.join()
    await away.do("sit", name="Zoe", team=0)
    await unwanted.do("sit", name="Yann", team=0)
    await table.do("decline", request=unwanted.view.room.requests[-1].id)
    assert (unwanted.view.you.notice.kind, unwanted.view.you.notice.lapsed) == ("declined", False)
    await away.disconnect()
    await table.host.until(lambda: not table.room.requests[0].connected)

    await table.do("start")
    await away.connect()

    assert (away.view.you.notice.kind, away.view.you.notice.lapsed) == ("declined", True)
