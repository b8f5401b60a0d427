"""A family on one phone."""

import pytest
from playwright.async_api import expect

from tests.browser.party import SMALL_PHONE
from tests.browser.texts import t
from tests.support.table import seat_table


async def test_a_child_sits_down_with_the_adults_and_gets_its_own_card_and_hourglass(party, server):
    phone = await party.host(t.setups.one_phone.name)
    await phone.flip(t.children["is"]())
    await phone.shot("children-sit")
    for place, name in enumerate(("Mia", "Papa", "Oma", "Ole"), start=1):
        await phone.enter(t.lobby.nextName(place), name)
    await phone.tap("Ole")
    await phone.flip(t.children["is"]())
    await phone.shot("children-seat")
    await phone.close()
    await expect(phone.page.get_by_role("img", name=t.children.child, exact=True)).to_have_count(2)
    await phone.shot("children-lobby")
    await phone.tap(t.lobby.start)

    for team, word in enumerate(("Fußball", "Mädchen")):
        await phone.tap(t.privacy.weAre(team))
        await phone.sees(t.children.cracks)
        await phone.shot("children-word")
        await phone.enter(t.word.field, word)

    await phone.sees(t.children.card("Mia"))
    await phone.shot("children-preparing")
    server.chance.die += ["explain"]
    await phone.tap(t.play.roll, t.play.termNumber(1))
    await phone.sees(t.children.time(90))
    await phone.shot("children-ready")


@pytest.mark.slow
@pytest.mark.parametrize("server_options", [{}])
async def test_the_table_is_told_why_an_adult_draws_a_childrens_card(party, server, network):
    table = await seat_table(network, size=1, advance=server.advance, computer="easy")
    await table.do("set_child", seat=table.devices[1].seat.id, child=True)
    await table.reach("choosing")
    phone = await party.seated_as(table.host, SMALL_PHONE)
    await phone.sees(t.word.title)
    await phone.shot("child-choosing")
    await table.reach("preparing")
    await table.do("name_performer", seat=table.host.seat.id)
    await phone.sees(t.children.cardForGuessers("Anna"))
    await phone.shot("child-guesses")


@pytest.mark.slow
@pytest.mark.parametrize("server_options", [{}])
async def test_a_team_is_told_of_its_childrens_card_when_all_play_at_once(party, new_table):
    table = await new_table(at_once=True)
    for device in table.team(1):
        await table.do("set_child", seat=device.seat.id, child=True)
    await table.reach("preparing")
    child = table.performer_of(1)
    phone = await party.seated_as(child, SMALL_PHONE)
    name = next(seat.name for seat in table.room.seats if seat.id == child.seat.id)
    await phone.sees(t.children.card(name))
    await phone.shot("child-at-once")
