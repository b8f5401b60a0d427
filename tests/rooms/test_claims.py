"""Taking a seat on another device."""

import pytest

from codewort.table.views.room import TakeoverView
from tests.support.table import CODE_WORDS


async def claim(table, seat, device=None):
    """A device, new unless given, that has claimed the seat, and the id of its request."""
    device = device or await table.join()
    await device.do("claim", seat=seat)
    await table.sync()
    return device, device.view.room.requests[-1].id


def was_sent(device, text):
    return any(text.encode() in message for message in device.received)


async def test_a_team_mate_gives_a_player_their_seat_and_term_back(table):
    await table.reach("ready")
    anna, _, cem, _ = table.devices
    seat = anna.seat
    await table.drop(anna)
    spare, request = await claim(table, seat.id)
    assert not was_sent(spare, CODE_WORDS[0])
    await cem.do("admit", request=request)
    await spare.sync()
    assert spare.seat == seat
    assert spare.view.you.teams[0].code_word == CODE_WORDS[0]
    assert spare.view.room.takeovers == ()


async def test_the_old_device_keeps_nothing_of_a_seat_that_has_moved(table):
    await table.reach("preparing")
    anna, seat = table.host, table.host.seat.id
    spare, request = await claim(table, seat)
    await anna.do("admit", request=request)
    await table.sync()
    assert (anna.view.you.seats, anna.view.you.teams, anna.view.you.host) == ([], [], False)
    assert await anna.refused("roll", by=seat) == "not_your_seat"
    assert spare.view.you.host


async def test_with_no_team_mate_connected_the_host_agrees_and_every_screen_says_so(table):
    await table.reach("preparing")
    await table.join(screen=True)
    ben, dana = table.team(1)
    await table.drop(ben, dana)
    spare, request = await claim(table, ben.seat.id)
    assert await table.devices[2].refused("admit", request=request) == "not_allowed"
    await table.host.do("admit", request=request)
    await dana.connect()
    await table.sync()
    assert spare.seat.team == 1
    assert {device.view.room.takeovers for device in table.connected} == {(TakeoverView("Ben", 1, "host"),)}


async def test_the_hosts_second_tab_gets_no_rival_seat_while_one_rival_is_connected(table):
    await table.reach("preparing")
    ben, _ = table.team(1)
    await table.drop(ben)
    tab, request = await claim(table, ben.seat.id)
    assert await table.host.refused("admit", request=request) == "not_allowed"
    assert await tab.refused("admit", request=request) == "not_allowed"
    assert not was_sent(tab, CODE_WORDS[1])


async def test_a_host_who_removes_a_whole_team_still_cannot_seat_a_second_tab_in_it(table):
    await table.reach("preparing")
    ben, dana = (device.seat.id for device in table.team(1))
    tab, _ = await claim(table, ben)
    await tab.do("sit", name="Zoe", team=1)
    for seat in (dana, ben):
        await table.host.do("remove", seat=seat)
    [request] = table.room.requests
    assert await table.host.refused("admit", request=request.id) == "not_allowed"
    assert not was_sent(tab, CODE_WORDS[1])


async def test_a_host_who_takes_a_rivals_seat_onto_their_own_phone_is_not_shown_the_word(table):
    await table.reach("preparing")
    ben, dana = table.team(1)
    await table.drop(ben, dana)
    host, request = await claim(table, ben.seat.id, table.host)
    await host.do("admit", request=request)
    await host.do("remove", seat=host.seat.id)
    assert host.seat.team == 1
    assert not was_sent(host, CODE_WORDS[1])


@pytest.mark.parametrize("as_latecomer", [False, True])
async def test_a_device_that_rivals_share_cannot_have_a_second_tab_shown_the_word(table, as_latecomer):
    parent = table.host
    await parent.do("sit", name="Kind", team=1)
    await table.reach("preparing")
    tab = await table.join()
    if as_latecomer:
        await tab.do("sit", name="Zoe", team=1)
    else:
        await tab.do("claim", seat=parent.view.you.seats[1].id)
    await parent.do("admit", request=tab.view.room.requests[0].id)
    await tab.sync()
    assert tab.seat.team == 1
    assert not was_sent(tab, CODE_WORDS[1])


async def test_a_guesser_cannot_help_themselves_to_the_seat_of_a_connected_performer(table):
    await table.reach("performing")
    guesser, request = await claim(table, table.performer.seat.id, table.guesser)
    assert await guesser.refused("admit", request=request) == "not_allowed"


async def test_a_team_mate_can_take_in_a_player_whose_phone_has_died(table):
    await table.reach("preparing")
    ben, dana = table.team(1)
    await table.drop(ben)
    _, request = await claim(table, ben.seat.id, dana)
    await dana.do("admit", request=request)
    assert len(dana.view.you.seats) == 2
    assert dana.view.you.teams[0].code_word == CODE_WORDS[1]


async def test_one_agreement_moves_all_claimed_seats_of_that_team_and_of_no_other(new_table):
    table = await (await new_table(size=3)).reach("preparing")
    _, ben, cem, dana, _, fee = table.devices
    tablet, request = await claim(table, ben.seat.id)
    for other in (dana, cem):
        await claim(table, other.seat.id, tablet)
    await fee.do("admit", request=request)
    await table.sync()
    assert [own.team for own in tablet.view.you.seats] == [1, 1]
    assert [request.name for request in table.room.requests] == ["Cem"]


async def test_granting_one_claim_drops_the_others_to_that_seat(table):
    ben, dana = table.team(1)
    await claim(table, ben.seat.id)
    _, request = await claim(table, ben.seat.id)
    await dana.do("admit", request=request)
    assert dana.view.room.requests == ()


async def test_a_claim_shows_the_name_that_the_seat_has_now(table):
    seat = table.devices[1].seat.id
    await claim(table, seat)
    await table.host.do("rename", seat=seat, name="Benno")
    assert table.room.requests[0].name == "Benno"


async def test_a_locked_room_takes_no_new_device_or_player_but_lets_its_own_back_in(network, table):
    watcher, ben = await table.join(), table.devices[1]
    await table.do("lock", locked=True)
    reply = await network.request("POST", f"/api/rooms/{table.code}/devices")
    assert (reply.status, reply.json["reason"]) == (403, "locked")
    assert await watcher.refused("sit", name="Zoe") == "locked"
    assert (await ben.connect()).seat.team == 1
    await table.do("lock", locked=False)
    await watcher.do("sit", name="Zoe")


async def test_a_lock_that_nobody_is_there_to_open_does_not_shut_out_a_claim(table):
    watcher = await table.join()
    await table.do("lock", locked=True)
    await table.drop(*table.devices[:4])
    spare, _ = await claim(table, table.host.seat.id)
    assert await spare.refused("sit", name="Zoe") == "locked"
    assert [request.device for request in watcher.view.room.requests] == [spare.id]
