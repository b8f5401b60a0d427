"""Who has the say, and that nothing is offered which would be refused for who asks."""

from random import Random

import pytest
from msgspec.structs import replace

from codewort.table.limits import MAX_PLAYERS
from codewort.table.refusal import Refused
from tests.rooms.bare_room import HOST, BareRoom

GUEST = BareRoom(2, seed=1).devices[1]


def offers(room, device):
    view = room.views()[room.devices.index(device)]
    return {offer.type for offer in view.you.offers}


def in_lobby(setup):
    room = BareRoom(2, seed=1)
    room.do(HOST, None, {"type": "to_lobby"})
    room.do(HOST, None, {"type": "configure", "setup": setup})
    return room


def with_stand_in(room):
    room.context = replace(room.context, host=GUEST, present=room.context.present - {HOST})
    return room


def in_charge(room):
    return [view.you.device for view in room.views() if view.you.in_charge]


def test_at_home_a_stand_in_is_in_charge():
    assert in_charge(with_stand_in(in_lobby("living_room"))) == [GUEST]


def test_in_a_classroom_the_teacher_stays_in_charge_while_away():
    room = with_stand_in(in_lobby("classroom"))
    assert in_charge(room) == [HOST]
    assert not {"lock", "configure"} & offers(room, GUEST)


@pytest.mark.parametrize("setup", ["living_room", "classroom"])
def test_a_locked_room_offers_a_seat_only_to_whoever_is_in_charge(setup):
    room = in_lobby(setup)
    room.do(HOST, None, {"type": "lock", "locked": True})
    assert [device for device in room.devices if "sit" in offers(room, device)] == [HOST]
    with pytest.raises(Refused) as refused:
        room.do(GUEST, None, {"type": "sit", "name": "Ida"})
    assert refused.value.reason == "locked"


def test_a_full_room_offers_no_seat_and_says_why_to_whoever_asks_anyway():
    room = in_lobby("living_room")
    names = iter(Random(1).sample(range(1000, 9999), MAX_PLAYERS))
    while "sit" in offers(room, GUEST):
        room.do(GUEST, None, {"type": "sit", "name": f"Gast {next(names)}"})
    assert len(room.state.seats) == MAX_PLAYERS
    with pytest.raises(Refused) as refused:
        room.do(GUEST, None, {"type": "sit", "name": "Ida"})
    assert refused.value.reason == "room_full"


@pytest.mark.parametrize(("computer", "overrule"), [(None, True), ("easy", False)])
def test_the_offer_of_a_code_word_says_whether_the_dictionary_can_be_overruled(computer, overrule):
    view = BareRoom(2, seed=1, computer=computer).views()[0]
    [offer] = [offer for offer in view.you.seats[0].offers if offer.type == "choose_word"]
    assert offer.overrule is overrule
